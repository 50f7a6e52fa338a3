import * as z from "zod";
import { BOT_STATUSES } from "~/domain/bots/bot";
import { MODES } from "~/domain/bots/modes";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { SIDES } from "~/domain/engine/state";
import { toIsoTime } from "~/domain/iso-time";
import type { OwnedBot } from "~/services/bots/owner.server";
import { time } from "../time-field";

const action = z.enum(["enter", "exit"]);
const side = z.enum(SIDES).describe("Of the position, on an exit too.");

const position = z.object({
  side,
  quantity: z.number(),
  entryTime: time,
  entryPrice: z.number(),
  stop: z.number().nullable(),
  target: z.number().nullable(),
});

export const botReply = z.object({
  id: z.string(),
  name: z.string(),
  symbol: z.string(),
  timeframe: z.enum(TIMEFRAMES),
  simulated: z.boolean().describe("Whether the prices are invented. The account always is."),
  strategyId: z.string().nullable().describe("Null unless it runs a published strategy."),
  version: z.number().nullable(),
  mode: z.enum(MODES),
  status: z.enum(BOT_STATUSES).describe("halted: stopped by its maximum drawdown."),
  coveredByPlan: z.boolean().describe("When false, it takes no entry."),
  capital: z.number(),
  cash: z.number(),
  equity: z.number().describe("At the last close played, in the quote currency."),
  closedTrades: z.number(),
  position: position.nullable(),
  waitingOrder: z.object({ action, fillsFrom: time }).nullable(),
  nextClose: time.nullable(),
  created: time,
});

export const statusReply = z.object({ id: z.string(), status: botReply.shape.status });

export const orderReply = z.object({
  id: z.number(),
  time: time.describe("The open of the candle that held the fill, or the instant of a close-all."),
  action,
  side,
  price: z.number().describe("Slippage included."),
  quantity: z.number(),
  profit: z.number().nullable().describe("On an exit: the whole trade's, after fees."),
  reason: z
    .string()
    .nullable()
    .describe("stop, target, expired, rule, daily-loss, drawdown or member."),
});

export const journalReply = z.object({
  id: z.number(),
  time,
  kind: z.string(),
  title: z.string().describe("In French, like the details."),
  details: z.array(z.string()),
});

export function presentBot(bot: OwnedBot): z.output<typeof botReply> {
  const { id, name, symbol, timeframe, mode, status, capital, origin, state } = bot;
  const { cash, position, order } = state.trader.account;
  const published = origin.kind === "published" ? origin : null;
  return {
    id,
    name,
    symbol,
    timeframe,
    simulated: bot.isSimulated,
    strategyId: published?.strategyId ?? null,
    version: published?.version ?? null,
    mode,
    status,
    coveredByPlan: bot.hasPlan,
    capital,
    cash,
    equity: state.equity,
    closedTrades: state.tally.count,
    position: position && {
      side: position.side,
      quantity: position.quantity,
      entryTime: toIsoTime(position.entryTimeMs),
      entryPrice: position.entryPrice,
      stop: position.stop,
      target: position.target,
    },
    waitingOrder: order && { action: order.kind, fillsFrom: toIsoTime(order.placedAtMs) },
    nextClose: bot.dueAtMs === null ? null : toIsoTime(bot.dueAtMs),
    created: toIsoTime(bot.createdAtMs),
  };
}
