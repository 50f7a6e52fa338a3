import { lastCloseTimeMs, type Series, seriesLength } from "../candles/series";
import { indexAtOrAfter, sliceByIndex } from "../candles/slice";
import { TIMEFRAME_MS } from "../candles/timeframe";
import { openAccount, placeOrder } from "../engine/state";
import { type Advance, advance } from "../strategies/advance";
import type { Review } from "../strategies/trader";
import type { Bot, BotChange, BotState } from "./bot";
import { extendCurve } from "./curve";
import type { BotEvent, JournalEntry } from "./journal";
import type { ModeLimits } from "./modes";
import { capExposure, exitPlaced, retell } from "./orders";
import { findBlock, type Trip, type Watch, watchCandle } from "./protections";
import { addTrade } from "./tally";

export type Circumstances = { limits: ModeLimits; hasPlan: boolean; nowMs: number };

type Turn = { bot: Bot; events: BotEvent[] };

/** Plays the candles that the bot has not seen, one by one, since each can trip a protection. */
export function playBot(from: Bot, series: Series, circumstances: Circumstances): BotChange {
  const journal: JournalEntry[] = [];
  let bot = from;
  const first = indexAtOrAfter(series, from.state.trader.untilMs);
  for (let i = first; i < seriesLength(series) && bot.status !== "finished"; i++) {
    const turn = playCandle(bot, sliceByIndex(series, 0, i + 1), circumstances);
    bot = turn.bot;
    journal.push(...turn.events.map((event) => ({ atMs: bot.state.trader.untilMs, event })));
  }
  return { status: bot.status, state: bot.state, curve: bot.curve, journal };
}

/** Plays the last candle of `series`. */
function playCandle(before: Bot, series: Series, circumstances: Circumstances): Turn {
  const { recipe, state } = before;
  const stepMs = TIMEFRAME_MS[series.timeframe];
  const closeTimeMs = lastCloseTimeMs(series) as number;
  const price = series.close.at(-1) as number;

  // The fills come first, and no review changes them: they tell the protections where we stand.
  const free = advance(recipe, series, state.trader);
  const equity = free.equity[0] as number;
  const trades = free.journal.flatMap(({ event }) => (event.kind === "exited" ? event.trade : []));
  const outcome = { openTimeMs: closeTimeMs - stepMs, closeTimeMs, equity, trades };
  const watched = watchCandle(
    state.watch,
    { ...outcome, equityBefore: state.equity },
    circumstances.limits,
  );
  const trips = watched.trips.filter(
    ({ kind }) => kind !== "drawdown" || before.status !== "halted",
  );
  const status = trips.some(({ kind }) => kind === "drawdown") ? "halted" : before.status;

  const review = reviewer({ status, watch: watched.watch, price }, circumstances);
  const played =
    before.origin.kind === "signal"
      ? withoutEntries(free)
      : reviewed(free, () => advance(recipe, series, state.trader, review));
  const moment = { account: played.trader.account, price, costs: recipe };
  const told = played.journal.flatMap(({ event }) => retell(event, moment, state.exitCause));

  const next: BotState = {
    trader: played.trader,
    watch: watched.watch,
    exitCause: told.some(({ kind }) => kind === "exit-placed") ? "rule" : state.exitCause,
    price,
    equity,
    tally: trades.reduce(addTrade, state.tally),
  };
  const curve = extendCurve(before.curve, [closeTimeMs, equity], stepMs);
  const events = [...told.filter(isFill), ...trips, ...told.filter((event) => !isFill(event))];
  return finishIfDone(
    exitOnLoss({ bot: { ...before, status, state: next, curve }, events }, trips),
  );
}

function isFill({ kind }: BotEvent): boolean {
  return kind === "entered" || kind === "exited" || kind === "cancelled";
}

/** Most candles place no order, and need no second look. */
function reviewed(free: Advance, replay: () => Advance): Advance {
  return free.journal.some(({ event }) => event.kind === "ordered") ? replay() : free;
}

/** A followed signal makes its one trade, whatever its strategy says next. */
function withoutEntries(free: Advance): Advance {
  const { account } = free.trader;
  if (account.position) return free;
  return {
    ...free,
    trader: { ...free.trader, account: openAccount(account.cash) },
    journal: free.journal.filter(({ event }) => !("reasons" in event)),
  };
}

function reviewer(
  { status, watch, price }: { status: Bot["status"]; watch: Watch; price: number },
  circumstances: Circumstances,
): Review {
  return (order, account) => {
    if (status !== "running") return status === "halted" ? "drawdown" : "paused";
    if (!circumstances.hasPlan) return "no-plan";
    const block = findBlock(watch, { side: order.side, atMs: order.placedAtMs }, circumstances);
    return block ?? capExposure(order, { account, price }, circumstances.limits.maxExposure);
  };
}

/** A loss limit closes the position at the next open. Regular buying never sells: it only stops. */
function exitOnLoss(turn: Turn, trips: Trip[]): Turn {
  const { bot, events } = turn;
  const { trader, price } = bot.state;
  const cause = trips.flatMap(({ kind }) => (kind === "cooldown" ? [] : kind)).at(-1);
  const { position, order } = trader.account;
  if (!cause || !position || order || bot.recipe.strategy.id === "dca") return turn;

  const account = placeOrder(trader.account, { kind: "exit", placedAtMs: trader.untilMs });
  return {
    bot: { ...bot, state: { ...bot.state, trader: { ...trader, account }, exitCause: cause } },
    events: [...events, ...exitPlaced({ account, price }, cause)],
  };
}

function finishIfDone({ bot, events }: Turn): Turn {
  if (bot.origin.kind !== "signal" || bot.state.trader.account.position) return { bot, events };
  return { bot: { ...bot, status: "finished" }, events: [...events, { kind: "finished" }] };
}
