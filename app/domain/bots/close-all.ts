import { candleOpenMs, TIMEFRAME_MS, type Timeframe } from "../candles/timeframe";
import { MINUTE_MS } from "../durations";
import { fillExit } from "../engine/fills";
import { type EngineState, equityAt, type Position, placeOrder } from "../engine/state";
import type { Bot, BotChange, BotState } from "./bot";
import { type BotEvent, tradesIn } from "./journal";
import { exitPlaced, retell } from "./orders";
import { addTrade } from "./tally";

export type Tick = { price: number; atMs: number };
type Market = { timeframe: Timeframe; tick: Tick | null; nowMs: number };
type Step = { account: EngineState; events: BotEvent[] };

const FRESH_TICK_MS = 5 * MINUTE_MS;

/** Cancels any waiting entry, closes the position, and pauses the bot so that it stays out. */
export function closeAll(bot: Bot, market: Market): BotChange {
  const cancelled = cancelEntry(bot.state.trader.account);
  const { position, order } = cancelled.account;
  const mustClose = position !== null && order === null;
  const closed = mustClose ? close(bot, cancelled.account, position, market) : null;
  const { account } = closed ?? cancelled;

  const isOver = bot.origin.kind === "signal" && account.position === null;
  const status = isOver ? "finished" : bot.status === "running" ? "paused" : bot.status;
  const events = [...cancelled.events, ...(closed?.events ?? [])];
  if (status !== bot.status) events.push({ kind: isOver ? "finished" : "paused" });
  const journal = events.map((event) => ({ atMs: market.nowMs, event }));

  const state: BotState = {
    ...bot.state,
    trader: { ...bot.state.trader, account },
    exitCause: closed ? "member" : bot.state.exitCause,
    equity: equityAt(account, bot.state.price),
    tally: tradesIn(journal).reduce(addTrade, bot.state.tally),
  };
  const hasTraded = state.tally !== bot.state.tally;
  const curve: Bot["curve"] = hasTraded ? [...bot.curve, [market.nowMs, state.equity]] : bot.curve;
  return { status, state, curve, journal };
}

function cancelEntry(account: EngineState): Step {
  const { order } = account;
  if (order === null || (order.kind === "exit" && !order.reverse)) return { account, events: [] };
  const kept = order.kind === "exit" ? { kind: order.kind, placedAtMs: order.placedAtMs } : null;
  return {
    account: { ...account, order: kept },
    events: [{ kind: "cancelled", reason: "member" }],
  };
}

/** At the last tick; but never at an old price, nor over candles that may hold a stop. */
function close(bot: Bot, held: EngineState, position: Position, market: Market): Step {
  const { timeframe, tick, nowMs } = market;
  const openMs = candleOpenMs(timeframe, nowMs);
  if (!tick || nowMs - tick.atMs > FRESH_TICK_MS || bot.state.trader.untilMs < openMs) {
    const account = placeOrder(held, {
      kind: "exit",
      placedAtMs: openMs + TIMEFRAME_MS[timeframe],
    });
    return { account, events: exitPlaced({ account, price: bot.state.price }, "member") };
  }
  const moment = { account: held, price: tick.price, costs: bot.recipe };
  const exit = { timeMs: nowMs, price: tick.price, reason: "order" } as const;
  const { state, events } = fillExit(held.cash, position, exit, bot.recipe);
  const fills = events.flatMap((event) => retell(event, moment, "member"));
  return { account: state, events: [...exitPlaced(moment, "member"), ...fills] };
}
