import { type Series, seriesLength } from "../../candles/series";
import type { Drawing, Occurrence, Point } from "../occurrence";
import { DIVERGENCE_CANDLES } from "./divergence";
import { type Pivot, priceOn, type Shape } from "./geometry";
import { SHAPE_CANDLES } from "./pivots";
import { SHAPE_NAMES, type ShapeKind, shapesAt } from "./shapes";
import { unitBefore, upsideDown } from "./view";

/** A shape that comes again this soon is the same one, seen at another scale or broken twice. */
const ECHO_CANDLES = 10;

/** How many earlier candles a chart pattern depends on. */
export const CHART_LOOKBACK = Math.max(SHAPE_CANDLES, DIVERGENCE_CANDLES) + ECHO_CANDLES;

/** The chart patterns confirmed from `fromIndex` on, oldest first. */
export function detectChartPatterns(series: Series, fromIndex: number): Occurrence[] {
  const found: Occurrence[] = [];
  const sides = [
    { direction: "bullish", sign: 1, view: series, seenAt: new Map<ShapeKind, number>() },
    {
      direction: "bearish",
      sign: -1,
      view: upsideDown(series),
      seenAt: new Map<ShapeKind, number>(),
    },
  ] as const;
  for (let now = Math.max(0, fromIndex - ECHO_CANDLES); now < seriesLength(series); now++) {
    const unit = unitBefore(series, now);
    for (const { direction, sign, view, seenAt } of sides) {
      for (const [kind, shape] of shapesAt({ view, now, unit })) {
        const isEcho = now - (seenAt.get(kind) ?? -Infinity) <= ECHO_CANDLES;
        seenAt.set(kind, now);
        if (isEcho || now < fromIndex) continue;
        const drawing = draw(series, now, shape, sign);
        found.push({
          pattern: SHAPE_NAMES[kind][direction],
          direction,
          timeMs: series.openTimeMs[now] as number,
          startMs: (drawing.points[0] as Point).timeMs,
          score: null,
          drawing,
        });
      }
    }
  }
  return found;
}

function draw(series: Series, now: number, { points, lines, rsi }: Shape, sign: number): Drawing {
  const place = ({ index, price }: Pivot): Point => ({
    timeMs: series.openTimeMs[index] as number,
    price: sign * price,
  });
  return {
    points: points.map(place),
    lines: lines.map((line) => [
      place(line.from),
      place({ index: now, price: priceOn(line, now) }),
    ]),
    ...(rsi && { rsi: sign === 1 ? rsi : [100 - rsi[0], 100 - rsi[1]] }),
  };
}
