import { TIMEFRAME_MS } from "../candles/timeframe";
import type { Curves } from "./curves";
import type { BacktestSpec } from "./spec";

const MAX_POINTS = 300;

/** `drawdown` is the deepest since the point before, so that thinning never hides the worst fall. */
export type SketchPoint = { timeMs: number; equity: number; hold: number; drawdown: number };

/** The curves, thinned to what a chart can show. */
export function sketchCurves(spec: BacktestSpec, { equity, hold }: Curves): SketchPoint[] {
  const { fromMs, capital } = spec;
  const points = [{ timeMs: fromMs, equity: capital, hold: capital, drawdown: 0 }];
  const stride = Math.ceil(equity.length / MAX_POINTS);
  let [peak, deepest] = [capital, 0];
  for (const [slot, value] of equity.entries()) {
    peak = Math.max(peak, value);
    deepest = Math.max(deepest, 1 - value / peak);
    if ((slot + 1) % stride !== 0 && slot + 1 !== equity.length) continue;
    points.push({
      timeMs: fromMs + (slot + 1) * TIMEFRAME_MS[spec.timeframe],
      equity: shorten(value),
      hold: shorten(hold[slot] as number),
      drawdown: shorten(deepest),
    });
    deepest = 0;
  }
  return points;
}

function shorten(value: number): number {
  return Number(value.toPrecision(6));
}
