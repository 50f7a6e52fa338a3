import type { Series } from "../candles/series";
import { TIMEFRAME_MS } from "../candles/timeframe";
import { type Bracket, direction, type Side } from "../engine/state";
import type { Lines } from "./lines";
import type { Distance, Rules } from "./rules";
import { roundToTick, tickDecimals } from "./tick";
import { indicator } from "./vocabulary";

/** Any closer, and rounding to the tick could change a distance by more than a tenth. */
const MIN_TICKS = 5;

/** Null refuses the setup: a level would be unknown, not positive, or lost in the tick. */
export type PlanBracket = (side: Side, index: number) => Bracket | null;

export function bracketPlanner(rules: Rules, series: Series, lines: Lines): PlanBracket {
  const stopDistance = rules.stop && measure(rules.stop, series, lines);
  const targetDistance = rules.target && measure(rules.target, series, lines);
  const stepMs = TIMEFRAME_MS[series.timeframe];

  return (side, index) => {
    const close = series.close[index] as number;
    const decimals = stopDistance || targetDistance ? tickDecimals(series, index) : 0;
    const level = (offset: number): number =>
      Math.abs(offset) * 10 ** decimals >= MIN_TICKS ? roundToTick(close + offset, decimals) : 0;

    const stop = stopDistance && level(-direction(side) * stopDistance(index));
    const target = targetDistance && level(direction(side) * targetDistance(index));
    if ((stop !== null && stop <= 0) || (target !== null && target <= 0)) return null;
    const closedAtMs = (series.openTimeMs[index] as number) + stepMs;
    const { expiryCandles } = rules;
    const expiresAtMs = expiryCandles === null ? null : closedAtMs + expiryCandles * stepMs;
    return { stop, target, expiresAtMs };
  };
}

function measure(distance: Distance, series: Series, lines: Lines): (index: number) => number {
  const [line, factor] =
    distance.kind === "percent"
      ? [series.close, distance.fraction]
      : [lines(indicator("atr", { period: distance.period })), distance.times];
  return (index) => (line[index] as number) * factor;
}
