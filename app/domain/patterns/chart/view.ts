import type { Series } from "../../candles/series";

/**
 * Prices seen the right way up, or upside down. Rules describe bullish shapes only: a double top
 * is a double bottom upside down.
 */
export type View = Pick<Series, "high" | "low" | "close">;

export function upsideDown({ high, low, close }: View): View {
  const negate = (prices: Float64Array): Float64Array => prices.map((price) => -price);
  return { high: negate(low), low: negate(high), close: negate(close) };
}

/** A candle that may confirm a shape. Nothing after it is looked at. */
export type Moment = {
  view: View;
  now: number;
  /** The usual range of a candle. Every size is counted in these, so any market or scale will do. */
  unit: number;
};

const UNIT_CANDLES = 50;
const FEWEST_UNIT_CANDLES = 20;

/** The mean high-to-low range of the candles before `now`; 0 with too few of them. */
export function unitBefore({ high, low }: View, now: number): number {
  const count = Math.min(now, UNIT_CANDLES);
  if (count < FEWEST_UNIT_CANDLES) return 0;
  let sum = 0;
  for (let i = now - count; i < now; i++) sum += (high[i] as number) - (low[i] as number);
  return sum / count;
}
