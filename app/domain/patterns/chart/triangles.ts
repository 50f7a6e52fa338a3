import { breaksAbove, type Line, lineThrough, type Pivot, priceOn, type Shape } from "./geometry";
import type { Moment } from "./view";

type Outline = "ascending" | "symmetrical" | "wedge";

/** Shares of the height between the two lines, at the first point. */
const TOUCH = 0.12;
const FLAT = 0.1;
const SLOPED = 0.2;
const NARROWED = 0.65;

/** Five to seven turning points on two converging lines, then a close above the upper one. */
export function triangleOrWedge(
  moment: Moment,
  pivots: readonly Pivot[],
): (Shape & { outline: Outline }) | null {
  for (let count = pivots.length; count >= 5; count--) {
    // Newest first, so lows have the even positions.
    const firstHigh = pivots[count - 1 - (count % 2)] as Pivot;
    const firstLow = pivots[count - 2 + (count % 2)] as Pivot;
    const [lastLow, lastHigh] = pivots as [Pivot, Pivot];
    const start = Math.min(firstHigh.index, firstLow.index);
    const upper = lineThrough(firstHigh, lastHigh);
    if (!breaksAbove(moment, upper, start)) continue;
    const lower = lineThrough(firstLow, lastLow);

    const heightAt = (index: number): number => priceOn(upper, index) - priceOn(lower, index);
    const height = heightAt(start);
    const width = lastLow.index - start;
    const points = pivots.slice(0, count);
    const touchesLine = ({ index, price }: Pivot, position: number): boolean =>
      Math.abs(price - priceOn(position % 2 === 0 ? lower : upper, index)) <= TOUCH * height;
    const holds =
      height >= 3 * moment.unit &&
      width >= 15 &&
      // A longer first leg is the trend that led here, and no part of the shape.
      Math.abs(firstHigh.index - firstLow.index) <= width / 3 &&
      lastHigh.index - firstHigh.index >= width / 2 &&
      heightAt(moment.now) > 0 &&
      moment.now - lastLow.index <= width / 2 &&
      points.every(touchesLine) &&
      staysAbove(moment, lower, start, TOUCH * height);
    const rise = (line: Line): number => (line.slope * width) / height;
    const outline = holds && nameOutline(rise(upper), rise(lower));
    if (outline) return { outline, points: points.reverse(), lines: [upper, lower] };
  }
  return null;
}

function staysAbove({ view, now }: Moment, line: Line, since: number, slack: number): boolean {
  for (let i = since; i < now; i++) {
    if ((view.close[i] as number) < priceOn(line, i) - slack) return false;
  }
  return true;
}

/** Takes how far each line rises from the first point to the last, as a share of the height. */
function nameOutline(upperRise: number, lowerRise: number): Outline | null {
  if (1 + upperRise - lowerRise > NARROWED) return null;
  if (Math.abs(upperRise) <= FLAT) return "ascending";
  if (upperRise > -SLOPED) return null;
  if (lowerRise >= SLOPED) return "symmetrical";
  return lowerRise <= -SLOPED ? "wedge" : null;
}
