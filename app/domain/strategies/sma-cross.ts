import type { Rules } from "./rules";
import { indicator, when } from "./vocabulary";

/** The textbook system: buy when the fast average crosses above the slow one, sell when below. */
export function smaCrossRules(periods: { fast: number; slow: number }): Rules {
  const fast = indicator("sma", { period: periods.fast });
  const slow = indicator("sma", { period: periods.slow });
  return {
    entries: [{ side: "long", when: [when(fast, "crosses-above", slow)] }],
    exits: [{ side: "long", when: [when(fast, "crosses-below", slow)] }],
    stop: null,
    target: null,
    expiryCandles: null,
  };
}
