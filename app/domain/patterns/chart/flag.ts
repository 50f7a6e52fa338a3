import { breaksAbove, closeAt, type Line, type Pivot, priceOn, type Shape } from "./geometry";
import type { Moment, View } from "./view";

const POLE_CANDLES = 8;
const POLE_UNITS = 5;
const SHORTEST_FLAG = 5;
const LONGEST_FLAG = 20;

/** A steep rise, a narrow pause that drifts down or sideways, then a close above that pause. */
export function bullFlag(moment: Moment): Shape | null {
  const { view, now, unit } = moment;
  if (now < LONGEST_FLAG + POLE_CANDLES) return null;
  const top = extreme(view.high, now - LONGEST_FLAG, now, 1);
  if (now - top.index < SHORTEST_FLAG) return null;
  const foot = extreme(view.low, top.index - POLE_CANDLES, top.index, -1);
  const pole = top.price - foot.price;
  if (pole < POLE_UNITS * unit) return null;

  const [upper, lower] = channel(view, top.index, now);
  const holds =
    closeAt(moment, top) - closeAt(moment, foot) >= 0.6 * pole &&
    extreme(view.high, foot.index, top.index, 1).price <= top.price &&
    extreme(view.low, top.index + 1, now, -1).price >= top.price - pole / 2 &&
    upper.slope <= 0 &&
    upper.from.price - lower.from.price <= 0.4 * pole &&
    breaksAbove(moment, upper, top.index);
  return holds ? { points: [foot, top], lines: [upper, lower] } : null;
}

/** The highest (1) or lowest (-1) price from `start` up to, but not including, `end`. */
function extreme(prices: Float64Array, start: number, end: number, way: number): Pivot {
  let index = start;
  for (let i = start + 1; i < end; i++) {
    if (way * (prices[i] as number) > way * (prices[index] as number)) index = i;
  }
  return { index, price: prices[index] as number };
}

/** Two parallels to the least-squares line of the highs, which hold the candles between them. */
function channel({ high, low }: View, start: number, end: number): [Line, Line] {
  const middle = (end - start - 1) / 2;
  let covariance = 0;
  let variance = 0;
  for (let step = 0; step < end - start; step++) {
    covariance += (step - middle) * (high[start + step] as number);
    variance += (step - middle) ** 2;
  }
  const through = (price: number): Line => ({
    from: { index: start, price },
    slope: covariance / variance,
  });
  const axis = through(0);
  let above = high[start] as number;
  let below = Infinity;
  // The first candle's low is still part of the pole.
  for (let i = start + 1; i < end; i++) {
    above = Math.max(above, (high[i] as number) - priceOn(axis, i));
    below = Math.min(below, (low[i] as number) - priceOn(axis, i));
  }
  return [through(above), through(below)];
}
