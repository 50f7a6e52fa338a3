import { type Bar, SIZE_CANDLES } from "./bar";

/** Given its candles, oldest first: 1 or -1, a share of that for a weaker form, or no match. */
type Test = (...bars: Bar[]) => number | false;

export type Rule = {
  candles: number;
  /** How many candles must come before the first of them, as in TA-Lib. */
  warmUp: number;
  test: Test;
};

export function rule(candles: number, test: Test, warmUp: number = SIZE_CANDLES): Rule {
  return { candles, warmUp, test };
}
