import { allocateSeries, type Series } from "~/domain/candles/series";
import { candleOpenMs, TIMEFRAME_MS, type Timeframe } from "~/domain/candles/timeframe";
import { MINUTE_MS } from "~/domain/durations";
import {
  COINBASE_PAGE,
  type CoinbasePage,
  getCoinbaseCandles,
} from "~/platform/exchanges/coinbase.server";
import { candlesCall, KRAKEN_WINDOW } from "~/platform/exchanges/kraken-markets.server";
import type { Runtime } from "../context.server";
import { askKraken, callExchange, type Exchange } from "../providers/call.server";

/** Coinbase does not say when a candle is final. */
const COINBASE_SETTLING_MS = MINUTE_MS;

/** One market on one exchange. */
export interface CandleFeed {
  source: Exchange;
  /** How many of the latest candles one call gives. */
  window: number;
  /** Closed candles, from `fromMs` if the window reaches that far. Earlier ones may come too. */
  latest(timeframe: Timeframe, fromMs: number | undefined): Promise<Series>;
}

export function krakenFeed(runtime: Runtime, krakenPair: string): CandleFeed {
  return {
    source: "kraken",
    window: KRAKEN_WINDOW,
    latest: (timeframe, fromMs) => askKraken(runtime, candlesCall(krakenPair, timeframe, fromMs)),
  };
}

export function coinbaseFeed(runtime: Runtime, symbol: string): CandleFeed {
  return {
    source: "coinbase",
    window: COINBASE_PAGE,
    async latest(timeframe, sinceMs = 0) {
      const none = allocateSeries(timeframe, 0);
      const toMs = candleOpenMs(timeframe, runtime.nowMs - COINBASE_SETTLING_MS);
      const fromMs = Math.max(sinceMs, toMs - COINBASE_PAGE * TIMEFRAME_MS[timeframe]);
      if (timeframe === "4h" || fromMs >= toMs) return none;
      return (await askCoinbase(runtime, { symbol, timeframe, fromMs, toMs })) ?? none;
    },
  };
}

export function askCoinbase(runtime: Runtime, page: CoinbasePage): Promise<Series | null> {
  return callExchange(runtime, "coinbase", () => getCoinbaseCandles(runtime.config, page));
}
