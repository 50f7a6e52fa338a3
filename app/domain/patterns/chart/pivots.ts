import type { Pivot } from "./geometry";
import type { Moment } from "./view";

/** No shape reaches further back than this. */
export const SHAPE_CANDLES = 150;
const MOST_PIVOTS = 7;

/**
 * The turning points before `now`, newest first: a low, the high before it, and so on, each
 * `swingUnits` or more from the next. Walking backwards makes them depend on recent candles only.
 */
export function pivotsBefore({ view, now, unit }: Moment, swingUnits: number): Pivot[] {
  const pivots: Pivot[] = [];
  const oldest = Math.max(0, now - SHAPE_CANDLES);
  let way = -1;
  let ahead = view.low;
  let behind = view.high;
  let index = now - 1;
  for (let i = now - 2; i >= oldest && pivots.length < MOST_PIVOTS; i--) {
    const price = ahead[index] as number;
    if (way * ((ahead[i] as number) - price) >= 0) index = i;
    else if (way * (price - (behind[i] as number)) >= swingUnits * unit) {
      pivots.push({ index, price });
      index = i;
      way = -way;
      ahead = way === 1 ? view.high : view.low;
      behind = way === 1 ? view.low : view.high;
    }
  }
  return pivots;
}
