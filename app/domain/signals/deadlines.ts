import { DAY_MS, HOUR_MS, MINUTE_MS } from "../durations";
import { issuedAtMs, type Signal } from "./signal";

/** Time to poll every market, and well short of the next close, when an outcome is first known. */
const SEAL_WITHIN_MS = 15 * MINUTE_MS;

/** A seal still closed this long after its expiry is hiding something. */
export const REVEAL_WITHIN_MS = 24 * HOUR_MS;

/** Without a limit, a loser could stay sealed for ever. No strategy's signals may last longer. */
export const LONGEST_SEAL_MS = 40 * DAY_MS;

/** How long after its expiry a sealed signal waits for candles before it counts as lost. */
export const WAIT_FOR_CANDLES_MS = 12 * HOUR_MS;

export function isPrompt(signal: Pick<Signal, "openTimeMs" | "timeframe">, atMs: number): boolean {
  const delayMs = atMs - issuedAtMs(signal);
  return delayMs >= 0 && delayMs <= SEAL_WITHIN_MS;
}
