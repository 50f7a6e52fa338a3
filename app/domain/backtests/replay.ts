import type { Series } from "../candles/series";
import { indexAtOrAfter, sliceByTime } from "../candles/slice";
import { type Advance, advance } from "../strategies/advance";
import type { PatternMemo } from "../strategies/pattern-line";
import type { Recipe } from "../strategies/recipe";
import type { Trader } from "../strategies/trader";
import { windowAt } from "../strategies/windows";

/** `advance`, a window at a time, so that the journal of years is never held at once. */
export function* replay(
  recipe: Recipe,
  series: Series,
  from: Trader,
  patterns: PatternMemo,
): Generator<Advance & { openTimeMs: Float64Array }> {
  for (let trader = from; ; ) {
    const first = indexAtOrAfter(series, trader.untilMs);
    const nextMs = series.openTimeMs[first];
    if (nextMs === undefined) return;
    const known = sliceByTime(series, { toMs: windowAt(series.timeframe, nextMs, 0).toMs });
    const played = advance(recipe, known, trader, undefined, patterns);
    yield { ...played, openTimeMs: known.openTimeMs.subarray(first) };
    trader = played.trader;
  }
}
