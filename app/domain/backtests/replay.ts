import { type Series, seriesLength } from "../candles/series";
import { indexAtOrAfter, sliceByTime } from "../candles/slice";
import { type Advance, advance } from "../strategies/advance";
import type { PatternMemo } from "../strategies/pattern-line";
import type { Recipe } from "../strategies/recipe";
import type { Trader } from "../strategies/trader";
import { windowAt } from "../strategies/windows";

const CANDLES_AT_ONCE = 7000;

/** `advance`, a few windows at a time, so that the journal of years is never held at once. */
export function* replay(
  recipe: Recipe,
  series: Series,
  from: Trader,
  patterns: PatternMemo,
): Generator<Omit<Advance, "trader"> & { openTimeMs: Float64Array }> {
  for (let trader = from; ; ) {
    const first = indexAtOrAfter(series, trader.untilMs);
    if (first === seriesLength(series)) return;
    const farMs = series.openTimeMs[first + CANDLES_AT_ONCE] ?? Infinity;
    const known = sliceByTime(series, { toMs: windowAt(series.timeframe, farMs, 0).toMs });
    const { trader: next, journal, equity } = advance(recipe, known, trader, undefined, patterns);
    // Not a spread, whose copy V8 keeps alive with its journal until a full collection.
    yield { journal, equity, openTimeMs: known.openTimeMs.subarray(first) };
    trader = next;
  }
}
