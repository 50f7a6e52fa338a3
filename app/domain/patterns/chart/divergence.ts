import { rsi } from "../../indicators/rsi";
import { breaksAbove, level, type Pivot, type Shape } from "./geometry";
import type { Moment, View } from "./view";

const RSI_PERIOD = 14;
/** The RSI starts this far before each low, and is then within 0.01 of one that starts earlier. */
const RSI_CANDLES = 150;
const OVERSOLD = 30;
const LEAST_RSI_RISE = 3;
const FARTHEST_LOWS = 50;
const CONFIRMATION_CANDLES = 5;

export const DIVERGENCE_CANDLES = RSI_CANDLES + FARTHEST_LOWS + CONFIRMATION_CANDLES;

/** A lower low on which an oversold RSI is higher, then a close above that low's candle. */
export function bullishDivergence(moment: Moment, pivots: readonly Pivot[]): Shape | null {
  const [second, peak, first] = pivots;
  if (!second || !peak || !first) return null;
  const { view, now } = moment;
  const width = second.index - first.index;
  const trigger = level({ index: second.index, price: view.high[second.index] as number });
  const holds =
    second.price < first.price &&
    width >= 5 &&
    width <= FARTHEST_LOWS &&
    now - second.index <= CONFIRMATION_CANDLES &&
    (view.low[now] as number) >= second.price &&
    breaksAbove(moment, trigger, second.index);
  if (!holds) return null;
  const before = rsiAt(view, first.index);
  const after = rsiAt(view, second.index);
  if (!(before < OVERSOLD && after >= before + LEAST_RSI_RISE)) return null;
  return { points: [first, second], lines: [trigger], rsi: [before, after] };
}

function rsiAt({ close }: View, index: number): number {
  const closes = close.subarray(Math.max(0, index - RSI_CANDLES), index + 1);
  return rsi(closes, RSI_PERIOD).at(-1) as number;
}
