import { breaksAbove, level, type Pivot, type Shape } from "./geometry";
import type { Moment } from "./view";

/** How far from its boundary a turning point may stop, as a share of the height. */
const TOUCH = 0.2;

/** Five to seven turning points on a flat ceiling and a flat floor, then a close above. */
export function rangeBreakout(moment: Moment, pivots: readonly Pivot[]): Shape | null {
  let ceiling = -Infinity;
  let floor = Infinity;
  let lowestHigh = Infinity;
  let highestLow = -Infinity;
  let shape: Shape | null = null;
  for (const [position, { index, price }] of pivots.entries()) {
    ceiling = Math.max(ceiling, price);
    floor = Math.min(floor, price);
    if (position % 2 === 0) highestLow = Math.max(highestLow, price);
    else lowestHigh = Math.min(lowestHigh, price);
    if (position < 4) continue;

    const height = ceiling - floor;
    const lastIndex = (pivots[0] as Pivot).index;
    const width = lastIndex - index;
    const upper = level({ index, price: ceiling });
    const holds =
      Math.max(ceiling - lowestHigh, highestLow - floor) <= TOUCH * height &&
      width >= 20 &&
      moment.now - lastIndex <= width / 2 &&
      breaksAbove(moment, upper, index);
    if (!holds) continue;
    const points = pivots.slice(0, position + 1).reverse();
    shape = { points, lines: [upper, level({ index, price: floor })] };
  }
  return shape;
}
