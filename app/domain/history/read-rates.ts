import { DAY_MS } from "../durations";
import { RATE_LAYOUT } from "./layouts";
import { readRecords } from "./records";

/** `dayMs` is 00:00 UTC. The ECB publishes on working days only. */
export type EuroRate = { dayMs: number; usdPerEur: number };

export function readRates(text: string, nowMs: number): EuroRate[] {
  const records = readRecords(text, RATE_LAYOUT, ({ time }, written) => {
    if (time % DAY_MS !== 0) return { reason: "off-grid", value: written("time"), timeframe: "1d" };
    return time > nowMs ? { reason: "in-future" } : null;
  });
  return records.map(({ time, rate }) => ({ dayMs: time, usdPerEur: rate }));
}
