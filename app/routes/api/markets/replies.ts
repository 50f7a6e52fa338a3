import * as z from "zod";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { INDICATORS } from "~/domain/indicators/registry";
import { CANDLE_SOURCES } from "~/domain/markets/sources";
import { time } from "../time-field";

const openTime = time.describe("When the candle opens.");
const change = z.number().nullable().describe("A fraction: 0.05 is a rise of 5 %.");
const simulated = z.boolean().describe("True when the prices are invented.");

export const marketsReply = z.object({
  data: z.array(
    z.object({
      symbol: z.string(),
      base: z.string(),
      quote: z.string(),
      name: z.string(),
      price: z.number().describe("The latest close, in the quote currency."),
      asOf: time.describe("When that candle closed."),
      stale: z.boolean(),
      change24h: change,
      change7d: change,
      change30d: change,
      turnover24h: z.number().describe("In the quote currency."),
      trend: z.enum(["up", "down", "neutral"]).nullable(),
      source: z.enum(CANDLE_SOURCES),
      simulated,
    }),
  ),
});

/** What stands beside `data` in every series. */
export const seriesReply = z.object({
  nextCursor: z.string().nullable().describe("Null on the last page."),
  symbol: z.string(),
  timeframe: z.enum(TIMEFRAMES),
  source: z.enum(CANDLE_SOURCES).nullable().describe("That of the series' latest candle."),
  simulated,
});

export const candlesReply = seriesReply.extend({
  data: z.array(
    z.object({
      time: openTime,
      open: z.number(),
      high: z.number(),
      low: z.number(),
      close: z.number(),
      volume: z.number().describe("In the base asset."),
    }),
  ),
});

const indicatorRows = Object.entries(INDICATORS).map(([name, { outputs }]) => {
  const values: object = Object.fromEntries(outputs.map((output) => [output, z.number()]));
  return z.object({ time: openTime, ...values }).meta({ title: name });
});

export const indicatorReply = seriesReply.extend({
  data: z.array(z.union(indicatorRows)),
  parameters: z.record(z.string(), z.number()).describe("Those used, defaults included."),
});
