import { type Series, seriesLength } from "../candles/series";
import { indexAtOrAfter, sliceByTime } from "../candles/slice";
import { TIMEFRAME_MS, type Timeframe } from "../candles/timeframe";
import {
  type EngineState,
  equityAt,
  isAtRest,
  moveStop,
  placeOrder,
  unitsHeld,
} from "../engine/state";
import { step } from "../engine/step";
import { rulesOf } from "./compile";
import { createJudge } from "./judge";
import type { PatternMemo } from "./pattern-line";
import type { Recipe } from "./recipe";
import { decidePurchase, nextPurchaseMs } from "./regular-buying";
import type { Rules } from "./rules";
import type { Decision, JournalEntry, Review, Trader } from "./trader";
import { warmUpCandles, windowAt } from "./windows";

export type Advance = {
  trader: Trader;
  /** Oldest first. Within a candle, the fills come before what its close led to. */
  journal: JournalEntry[];
  /** The account's value at the close of each candle played. */
  equity: Float64Array;
};

type Play = {
  recipe: Recipe;
  rules: Rules;
  review: Review;
  patterns: PatternMemo;
  journal: JournalEntry[];
};

/** `advance` must be given every stored candle from this time on. Earlier ones change nothing. */
export function historyStartMs(recipe: Recipe, timeframe: Timeframe, untilMs: number): number {
  return windowAt(timeframe, untilMs, warmUpCandles(rulesOf(recipe))).fromMs;
}

/**
 * Plays the closed candles that the trader has not seen. However they are split between calls,
 * and however often one is given, the journal is the same.
 */
export function advance(
  recipe: Recipe,
  series: Series,
  from: Trader,
  review: Review = (order) => order,
  patterns: PatternMemo = new Map(),
): Advance {
  const play: Play = { recipe, rules: rulesOf(recipe), review, patterns, journal: [] };
  const warmUp = warmUpCandles(play.rules);
  const first = indexAtOrAfter(series, from.untilMs);
  const equity = new Float64Array(seriesLength(series) - first);
  let trader = from;
  for (let next = first; next < seriesLength(series); ) {
    const range = windowAt(series.timeframe, series.openTimeMs[next] as number, warmUp);
    trader = playWindow(play, sliceByTime(series, range), trader, equity.subarray(next - first));
    next = indexAtOrAfter(series, trader.untilMs);
  }
  return { trader, journal: play.journal, equity };
}

function playWindow(play: Play, window: Series, from: Trader, equity: Float64Array): Trader {
  const { recipe, rules, review, patterns, journal } = play;
  const { openTimeMs, close } = window;
  const stepMs = TIMEFRAME_MS[window.timeframe];
  const fromIndex = indexAtOrAfter(window, from.untilMs);
  const judge = createJudge(rules, window, { sizing: recipe.sizing, review, fromIndex, patterns });
  const buying = recipe.strategy.id === "dca" ? recipe.strategy : null;
  const costs = { feeRate: recipe.feeRate, slippageRate: recipe.slippageRate };

  let { account, nextBuyMs } = from;
  for (let i = fromIndex; i < close.length; i++) {
    if (buying === null && isAtRest(account)) {
      // Nothing can happen before the rules next speak, so those candles are only valued.
      const next = Math.min(judge.nextIndex(account.position, i), close.length - 1);
      const { cash } = account;
      const units = unitsHeld(account);
      for (; i < next; i++) equity[i - fromIndex] = cash + units * (close[i] as number);
    }
    const candleMs = openTimeMs[i] as number;
    const transition = step(account, window, i, costs);
    if (transition !== null) {
      account = transition.state;
      for (const event of transition.events) journal.push({ candleMs, event });
    }
    equity[i - fromIndex] = equityAt(account, close[i] as number);

    if (judge.nextIndex(account.position, i) === i) {
      account = carryOut(judge.decide(account, i), account, candleMs, journal);
    } else if (buying !== null && candleMs + stepMs >= (nextBuyMs ?? 0)) {
      const closeMs = candleMs + stepMs;
      const decisions = decidePurchase(buying, account, closeMs, review);
      account = carryOut(decisions, account, candleMs, journal);
      nextBuyMs = nextPurchaseMs(buying, nextBuyMs ?? closeMs, closeMs);
    }
  }
  return { account, nextBuyMs, untilMs: (openTimeMs[close.length - 1] as number) + stepMs };
}

function carryOut(
  decisions: Decision[],
  before: EngineState,
  candleMs: number,
  journal: JournalEntry[],
): EngineState {
  let account = before;
  for (const event of decisions) {
    journal.push({ candleMs, event });
    if (event.kind === "ordered") account = placeOrder(account, event.order);
    else if (event.kind === "trailed") account = moveStop(account, event.stop);
  }
  return account;
}
