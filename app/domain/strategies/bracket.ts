import type { Series } from "../candles/series";
import { TIMEFRAME_MS } from "../candles/timeframe";
import { type Bracket, direction, type Position, type Side } from "../engine/state";
import type { Lines } from "./lines";
import type { Distance, Rules } from "./rules";
import { roundToTick, tickDecimals } from "./tick";
import { indicator } from "./vocabulary";

/** Any closer, and rounding to the tick could change a distance by more than a tenth. */
const MIN_TICKS = 5;

/** Null refuses the setup: a level would be unknown, not positive, or lost in the tick. */
export type PlanBracket = (side: Side, index: number) => Bracket | null;

export function bracketPlanner(rules: Rules, series: Series, lines: Lines): PlanBracket {
  const stops = [rules.stop, rules.trailingStop].flatMap((stop) =>
    stop ? measure(stop, series, lines) : [],
  );
  const target = rules.target && measure(rules.target, series, lines);
  const stepMs = TIMEFRAME_MS[series.timeframe];

  return (side, index) => {
    const sign = direction(side);
    const bracket: Bracket = { stop: null, target: null, expiresAtMs: null };
    if (stops.length > 0) {
      const nearest = Math.min(...stops.map((stop) => stop(index)));
      bracket.stop = levelAt(series, index, -sign * nearest);
      if (bracket.stop <= 0) return null;
    }
    if (target) {
      bracket.target = levelAt(series, index, sign * target(index));
      if (bracket.target <= 0) return null;
    }
    if (rules.expiryCandles !== null) {
      bracket.expiresAtMs =
        (series.openTimeMs[index] as number) + (1 + rules.expiryCandles) * stepMs;
    }
    return bracket;
  };
}

/** Gives the level to which a close draws the stop, or null where the stop stays. */
export function stopTrailer(
  distance: Distance,
  series: Series,
  lines: Lines,
): (position: Position, index: number) => number | null {
  const distanceAt = measure(distance, series, lines);
  return ({ side, stop }, index) => {
    const sign = direction(side);
    const offset = -sign * distanceAt(index);
    const isTighter = (level: number): boolean => stop === null || sign * (level - stop) > 0;
    if (!isTighter((series.close[index] as number) + offset)) return null;
    const level = levelAt(series, index, offset);
    return level > 0 && isTighter(level) ? level : null;
  };
}

/** On the tick, or 0 for an offset that is unknown or too small. */
function levelAt(series: Series, index: number, offset: number): number {
  const decimals = tickDecimals(series, index);
  if (!(Math.abs(offset) * 10 ** decimals >= MIN_TICKS)) return 0;
  return roundToTick((series.close[index] as number) + offset, decimals);
}

function measure(distance: Distance, series: Series, lines: Lines): (index: number) => number {
  const [line, factor] =
    distance.kind === "percent"
      ? [series.close, distance.fraction]
      : [lines(indicator("atr", { period: distance.period })), distance.times];
  return (index) => (line[index] as number) * factor;
}
