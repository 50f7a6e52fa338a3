import { DAY_MS } from "../durations";
import { mergeSeries } from "./merge";
import { rollUp, type SeriesByTimeframe } from "./roll-up";
import { type Candle, COLUMNS, fromCandles, type Series, toCandles } from "./series";
import { sliceByTime, type TimeRange } from "./slice";
import { candleOpenMs } from "./timeframe";

/**
 * The whole days that these candles touch, and one more on each side. A roll-up can then tell a
 * short halt, which it bridges, from the edge of the data, where it drops the unfinished bucket.
 */
export function affectedRange(incoming: readonly Series[]): TimeRange {
  const firstMs = Math.min(...incoming.map(({ openTimeMs }) => openTimeMs[0] ?? Infinity));
  const lastMs = Math.max(...incoming.map(({ openTimeMs }) => openTimeMs.at(-1) ?? -Infinity));
  return {
    fromMs: candleOpenMs("1d", firstMs) - DAY_MS,
    toMs: candleOpenMs("1d", lastMs) + 2 * DAY_MS,
  };
}

/** The stored candles with the incoming ones, which win, and what those roll up to. */
export function absorb(stored: SeriesByTimeframe, incoming: readonly Series[]): SeriesByTimeframe {
  const range = affectedRange(incoming);
  const withIncoming = (base: Series): Series =>
    incoming.filter(({ timeframe }) => timeframe === base.timeframe).reduce(mergeSeries, base);
  const follow = (coarse: Series, finerBefore: Series, finerAfter: Series): Series =>
    replaceRollUps(
      coarse,
      rollUp(sliceByTime(finerBefore, range), coarse.timeframe),
      rollUp(sliceByTime(finerAfter, range), coarse.timeframe),
    );

  const hourly = withIncoming(stored["1h"]);
  const fourHourly = withIncoming(follow(stored["4h"], stored["1h"], hourly));
  const daily = withIncoming(follow(stored["1d"], stored["4h"], fourHourly));
  return { "1h": hourly, "4h": fourHourly, "1d": daily };
}

/** A stored candle that differs from the former roll-up came in its own timeframe, and stays. */
function replaceRollUps(stored: Series, before: Series, after: Series): Series {
  const former = new Map(toCandles(before).map((candle) => [candle.openTimeMs, candle]));
  const given = toCandles(stored).filter(
    (candle) => !isSame(candle, former.get(candle.openTimeMs)),
  );
  return mergeSeries(mergeSeries(stored, after), fromCandles(stored.timeframe, given));
}

function isSame(candle: Candle, other: Candle | undefined): boolean {
  return COLUMNS.every((column) => candle[column] === other?.[column]);
}
