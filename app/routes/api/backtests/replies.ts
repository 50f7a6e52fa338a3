import * as z from "zod";
import { BACKTEST_STATUSES } from "~/domain/backtests/spec";
import { VERDICTS } from "~/domain/backtests/verdict";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { SIDES } from "~/domain/engine/state";
import { time } from "../time-field";

const figure = z.number().nullable();
const interval = z.object({ low: z.number(), high: z.number() }).nullable();

const curve = z.object({
  finalEquity: z.number().describe("An open position is valued at the last close."),
  totalReturn: z.number(),
  annualReturn: figure.describe("Null under a year."),
  maxDrawdown: z.number().describe("A positive fraction, measured on closes."),
  sharpe: figure,
  sortino: figure,
});

const tradeFigures = z.object({
  closedTrades: z.number(),
  winRate: figure,
  expectancy: figure.describe("The mean return of a trade, after costs."),
  profitFactor: figure,
});

const summary = z.object({
  ...curve.shape,
  ...tradeFigures.shape,
  exposure: z.number(),
  feesPaid: z.number(),
  buyAndHold: curve,
  verdict: z.enum(VERDICTS),
  verdictText: z.string().describe("In French."),
});

export const stateReply = z.object({ id: z.string(), status: z.enum(BACKTEST_STATUSES) });

export const headingReply = stateReply
  .extend({
    name: z.string(),
    created: time,
    progress: z.number().describe("The share of the markets that have been played."),
    failure: z.string().nullable().describe("Why it failed, in French."),
    markets: z.array(z.string()),
    timeframe: z.enum(TIMEFRAMES),
    from: time,
    to: time,
    capital: z.number(),
    currency: z.string(),
    simulated: z.boolean().describe("True when the prices are invented."),
    recipe: z.unknown().describe("The strategy and its settings, defaults included."),
    ...summary.partial().shape,
  })
  .describe("The results are there once `status` is `done`.");

const entry = z.object({
  market: z.string(),
  side: z.enum(SIDES),
  quantity: z.number(),
  entryTime: time.describe("The open of the candle that held the fill."),
  entryPrice: z.number().describe("After slippage, before the fee."),
  fees: z.number(),
});

const trade = entry.extend({
  exitTime: time,
  exitPrice: z.number(),
  reason: z.enum(["stop", "target", "expired", "order"]),
  profit: z.number(),
});

export const detailsReply = z.object({
  trades: z.array(trade).describe("The closed ones, by time of entry."),
  openPositions: z.array(entry),
  monthlyReturns: z.array(z.object({ month: z.string(), change: figure })),
  heldOut: tradeFigures.extend({ from: time, change: figure, holdChange: figure }),
  intervals: z.object({ blockDays: z.number(), expectancy: interval, annualReturn: interval }),
  neighbours: z.object({
    axes: z.array(z.string()).describe("What each of a cell's `values` sets, in French."),
    cells: z.array(
      z.object({
        values: z.array(z.number()),
        total: z.number(),
        early: z.number(),
        heldOut: figure,
      }),
    ),
  }),
});
