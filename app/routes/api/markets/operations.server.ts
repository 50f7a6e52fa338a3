import { toIsoTime } from "~/domain/iso-time";
import { priceKindOf } from "~/domain/markets/sources";
import { listMarkets } from "~/services/markets/list.server";
import { readCandles } from "~/services/markets/read-candles.server";
import { readIndicator } from "~/services/markets/read-indicator.server";
import { defineOperation } from "../operation.server";
import { candlesReply, indicatorReply, marketsReply } from "./replies";

export const marketsOperation = defineOperation({
  id: "listMarkets",
  path: "/markets",
  summary: "Every market, with its latest price",
  service: listMarkets,
  reply: marketsReply,
  present: (markets) => ({
    data: markets.map((market) => ({
      symbol: market.symbol,
      base: market.base,
      quote: market.quote,
      name: market.name,
      price: market.price,
      asOf: toIsoTime(market.asOfMs),
      stale: market.isStale,
      change24h: market.changes["24h"],
      change7d: market.changes["7d"],
      change30d: market.changes["30d"],
      turnover24h: market.turnover24h,
      trend: market.trend,
      source: market.source,
      simulated: priceKindOf(market.source) === "simulated",
    })),
  }),
});

export const candlesOperation = defineOperation({
  id: "readCandles",
  path: "/markets/{symbol}/candles",
  summary: "Closed candles, oldest first",
  service: readCandles,
  reply: candlesReply,
  present: ({ rows, nextCursor, provenance }) => ({
    data: rows.map(({ openTimeMs, ...values }) => ({ time: toIsoTime(openTimeMs), ...values })),
    nextCursor,
    ...provenance,
  }),
});

export const indicatorOperation = defineOperation({
  id: "readIndicator",
  path: "/markets/{symbol}/indicators/{indicator}",
  summary: "An indicator computed from the first stored candle, without its warm-up",
  service: readIndicator,
  reply: indicatorReply,
  present: ({ rows, nextCursor, provenance, parameters }) => ({
    data: rows.map(({ openTimeMs, values }) => ({ time: toIsoTime(openTimeMs), ...values })),
    nextCursor,
    ...provenance,
    parameters,
  }),
});
