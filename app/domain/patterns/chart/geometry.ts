import type { Moment } from "./view";

export type Pivot = { index: number; price: number };
export type Line = { from: Pivot; slope: number };

/** What a rule found. The confirming candle closes above the first line. */
export type Shape = { points: Pivot[]; lines: Line[]; rsi?: [number, number] };

export function level(from: Pivot): Line {
  return { from, slope: 0 };
}

export function lineThrough(from: Pivot, to: Pivot): Line {
  return { from, slope: (to.price - from.price) / (to.index - from.index) };
}

export function priceOn({ from, slope }: Line, index: number): number {
  return from.price + slope * (index - from.index);
}

/** A trend is judged on closes, so that one long wick does not pass for a move. */
export function closeAt({ view }: Moment, { index }: Pivot): number {
  return view.close[index] as number;
}

/** A close that only grazes a line has not broken it. */
const BREAK_UNITS = 0.1;

/** The candle at `now` closes above the line, and is the first to do so after `since`. */
export function breaksAbove({ view, now, unit }: Moment, line: Line, since: number): boolean {
  const isAbove = (index: number): boolean =>
    (view.close[index] as number) > priceOn(line, index) + BREAK_UNITS * unit;
  if (!isAbove(now)) return false;
  for (let i = now - 1; i > since; i--) if (isAbove(i)) return false;
  return true;
}

/** Neither length is more than `ratio` times the other. */
export function areComparable(a: number, b: number, ratio: number): boolean {
  return a <= ratio * b && b <= ratio * a;
}
