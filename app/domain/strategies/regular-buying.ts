import { DAY_MS } from "../durations";
import type { EngineState } from "../engine/state";
import type { RegularBuying } from "./recipe";
import type { Decision, Review } from "./trader";

/** What is left after the last purchase is rounding, not money. */
const DUST_SHARE = 1e-6;

export function decidePurchase(
  { amount }: RegularBuying,
  account: EngineState,
  placedAtMs: number,
  review: Review,
): Decision[] {
  if (account.cash <= amount * DUST_SHARE) return [];
  const answer = review(
    {
      kind: "enter",
      placedAtMs,
      side: "long",
      sizing: { kind: "amount", amount },
      stop: null,
      target: null,
      expiresAtMs: null,
      adds: true,
    },
    account,
  );
  if (typeof answer !== "string") return [{ kind: "ordered", order: answer, reasons: [] }];
  return [{ kind: "skipped", side: "long", cause: answer, reasons: [] }];
}

/** Keeps to the first purchase's calendar. A date lost in a gap is not made up for. */
export function nextPurchaseMs({ everyDays }: RegularBuying, dueMs: number, nowMs: number): number {
  const periodMs = everyDays * DAY_MS;
  return dueMs + (Math.floor((nowMs - dueMs) / periodMs) + 1) * periodMs;
}
