import type { ChartPatternName } from "../catalogue";
import { doubleBottom, inverseHeadAndShoulders } from "./bottoms";
import { bullishDivergence } from "./divergence";
import { bullFlag } from "./flag";
import type { Shape } from "./geometry";
import { pivotsBefore } from "./pivots";
import { rangeBreakout } from "./range";
import { triangleOrWedge } from "./triangles";
import type { Moment } from "./view";

/** Each shape's name the right way up, and upside down. */
export const SHAPE_NAMES = {
  double: { bullish: "DOUBLE_BOTTOM", bearish: "DOUBLE_TOP" },
  shoulders: { bullish: "INVERSE_HEAD_AND_SHOULDERS", bearish: "HEAD_AND_SHOULDERS" },
  ascending: { bullish: "ASCENDING_TRIANGLE", bearish: "DESCENDING_TRIANGLE" },
  symmetrical: { bullish: "SYMMETRICAL_TRIANGLE", bearish: "SYMMETRICAL_TRIANGLE" },
  wedge: { bullish: "FALLING_WEDGE", bearish: "RISING_WEDGE" },
  range: { bullish: "RANGE_BREAKOUT", bearish: "RANGE_BREAKOUT" },
  flag: { bullish: "BULL_FLAG", bearish: "BEAR_FLAG" },
  divergence: { bullish: "BULLISH_RSI_DIVERGENCE", bearish: "BEARISH_RSI_DIVERGENCE" },
} satisfies Record<string, Record<"bullish" | "bearish", ChartPatternName>>;

export type ShapeKind = keyof typeof SHAPE_NAMES;

/** The eye reads a chart at several scales. The largest that shows a shape is kept. */
const SWING_UNITS = [4.5, 3, 2];

/** The bullish shapes that this candle completes. */
export function shapesAt(moment: Moment): Map<ShapeKind, Shape> {
  const shapes = new Map<ShapeKind, Shape>();
  const { view, now, unit } = moment;
  if (unit === 0 || (view.close[now] as number) <= (view.close[now - 1] as number)) return shapes;
  const keep = (kind: ShapeKind, shape: Shape | null): void => {
    if (shape && !shapes.has(kind)) shapes.set(kind, shape);
  };
  for (const swingUnits of SWING_UNITS) {
    const pivots = pivotsBefore(moment, swingUnits);
    keep("double", doubleBottom(moment, pivots));
    keep("shoulders", inverseHeadAndShoulders(moment, pivots));
    keep("divergence", bullishDivergence(moment, pivots));
    keep("range", rangeBreakout(moment, pivots));
    const narrowing = triangleOrWedge(moment, pivots);
    if (narrowing) keep(narrowing.outline, narrowing);
  }
  keep("flag", bullFlag(moment));
  return shapes;
}
