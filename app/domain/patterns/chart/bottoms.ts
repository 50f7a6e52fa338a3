import {
  areComparable,
  breaksAbove,
  closeAt,
  level,
  lineThrough,
  type Pivot,
  priceOn,
  type Shape,
} from "./geometry";
import type { Moment } from "./view";

const LEAST_HEIGHT_UNITS = 3;

/** A fall, two lows at one level, then a close above the peak between them. */
export function doubleBottom(moment: Moment, pivots: readonly Pivot[]): Shape | null {
  const [second, peak, first, start] = pivots;
  if (!second || !peak || !first || !start) return null;
  const height = peak.price - Math.min(first.price, second.price);
  const width = second.index - first.index;
  const neckline = level({ index: first.index, price: peak.price });
  const holds =
    height >= LEAST_HEIGHT_UNITS * moment.unit &&
    width >= 10 &&
    Math.abs(first.price - second.price) <= 0.15 * height &&
    closeAt(moment, start) >= peak.price + 0.5 * height &&
    areComparable(peak.index - first.index, second.index - peak.index, 3) &&
    moment.now - second.index <= width &&
    breaksAbove(moment, neckline, peak.index);
  return holds ? { points: [start, first, peak, second], lines: [neckline] } : null;
}

/** A fall, three lows with the deepest in the middle, then a close above the neckline. */
export function inverseHeadAndShoulders(moment: Moment, pivots: readonly Pivot[]): Shape | null {
  const [right, rightNeck, head, leftNeck, left, start] = pivots;
  if (!right || !rightNeck || !head || !leftNeck || !left || !start) return null;
  const neck = lineThrough(leftNeck, rightNeck);
  const depth = (pivot: Pivot): number => priceOn(neck, pivot.index) - pivot.price;
  const height = depth(head);
  const width = right.index - left.index;
  const holds =
    height >= LEAST_HEIGHT_UNITS * moment.unit &&
    width >= 14 &&
    Math.min(left.price, right.price) >= head.price + 0.2 * height &&
    Math.min(depth(left), depth(right)) >= 0.3 * height &&
    Math.abs(left.price - right.price) <= 0.3 * height &&
    Math.abs(leftNeck.price - rightNeck.price) <= 0.3 * height &&
    closeAt(moment, start) >= leftNeck.price + 0.2 * height &&
    areComparable(head.index - left.index, right.index - head.index, 2) &&
    moment.now - right.index <= width / 2 &&
    breaksAbove(moment, neck, rightNeck.index);
  if (!holds) return null;
  const neckline = { ...neck, from: { index: left.index, price: priceOn(neck, left.index) } };
  return { points: [start, left, leftNeck, head, rightNeck, right], lines: [neckline] };
}
