import { describe, expect, it } from "vitest";
import { explainEvent } from "~/copy/bots/journal";
import { type Bot, startState } from "~/domain/bots/bot";
import { closeAll } from "~/domain/bots/close-all";
import { extendCurve } from "~/domain/bots/curve";
import { tradesIn } from "~/domain/bots/journal";
import { playBot } from "~/domain/bots/play";
import { fromCandles } from "~/domain/candles/series";
import { HOUR_MS, MINUTE_MS } from "~/domain/durations";
import { DEFAULT_SETTINGS, type Recipe } from "~/domain/strategies/recipe";

const START_MS = Date.UTC(2025, 0, 6);
const NO_LIMITS = {
  maxExposure: 1,
  maxDailyLoss: 1,
  maxDrawdown: 1,
  stopsBeforeCooldown: 100,
  cooldownHours: 1,
  allowsShorts: true,
};
const STOP = { kind: "percent", fraction: 0.1 } as const;

/** Enters at every close that finds it flat, for free. */
function eager(changes: Partial<Recipe> = {}, side: "long" | "short" = "long"): Recipe {
  const entry = [{ left: { line: "close" }, is: "above", right: 0 } as const];
  const strategy = { id: "custom", side, entry, exit: [] } as Recipe["strategy"];
  return { ...DEFAULT_SETTINGS, feeRate: 0, slippageRate: 0, strategy, ...changes };
}

/** Hourly candles from midnight, each played `lateMs` after its close. A pair is open and close. */
function live(recipe: Recipe, prices: (number | number[])[], terms = {}) {
  const { limits, lateMs, hasPlan } = { limits: {}, lateMs: MINUTE_MS, hasPlan: true, ...terms };
  const closes = prices.map((price) => [price].flat().at(-1) as number);
  const candles = closes.map((close, i) => {
    const open = Array.isArray(prices[i]) ? prices[i][0] : (closes[i - 1] ?? close);
    const [low, high] = [Math.min(open, close) - 0.01, Math.max(open, close) + 0.01];
    return { openTimeMs: START_MS + i * HOUR_MS, open, high, low, close, volume: 1 };
  });
  let bot: Bot = {
    origin: { kind: "backtest", backtestId: "" },
    recipe,
    status: "running",
    state: startState(10_000, 100, START_MS),
    curve: [],
  };
  const journal = [];
  for (let count = 1; count <= candles.length; count++) {
    const change = playBot(bot, fromCandles("1h", candles.slice(0, count)), {
      limits: { ...NO_LIMITS, ...limits },
      hasPlan,
      nowMs: START_MS + count * HOUR_MS + lateMs,
    });
    bot = { ...bot, ...change };
    journal.push(...change.journal);
  }
  /** The closes, in hours from the start, at which an event was written. */
  const hours = (kind: string, cause?: string) =>
    journal
      .filter(({ event }) => event.kind === kind && (!cause || event.cause === cause))
      .map(({ atMs }) => (atMs - START_MS) / HOUR_MS);
  const text = journal
    .map(({ event }) => explainEvent(event, { symbol: "BTC-USD", timeZone: "UTC" }))
    .flatMap(({ title, details }) => [title, ...details])
    .join(" | ")
    .replace(/\s/g, " ");
  return { bot, hours, text, trades: tradesIn(journal), account: bot.state.trader.account };
}

const flat = (price: number, count: number) => Array(count).fill(price);

describe("the daily loss limit", () => {
  const limits = { maxDailyLoss: 0.05 };

  it("closes the position, and takes no entry until midnight UTC", () => {
    const { hours, trades, text } = live(eager(), [100, 96, 94, ...flat(93, 23)], { limits });
    expect(hours("daily-loss")).toEqual([3]);
    expect(trades).toMatchObject([{ exitPrice: 94, exitTimeMs: START_MS + 3 * HOUR_MS }]);
    expect(hours("skipped", "daily-loss")).toHaveLength(20);
    expect(hours("entry-placed")).toEqual([1, 24]);
    expect(text).toContain("Le compte a perdu 6,00 % depuis minuit UTC, pour une limite de 5 %.");
  });

  it("counts each day afresh", () => {
    const { hours } = live(eager(), [100, ...flat(96, 23), 92.5], { limits });
    expect(hours("daily-loss")).toEqual([]);
  });

  it("locks the next day when the day's last candle trips it", () => {
    const { hours } = live(eager(), [...flat(100, 23), ...flat(90, 26)], { limits });
    expect(hours("entry-placed")).toEqual([1, 48]);
  });
});

it("halts at the maximum drawdown, counted from the peak, and says so once", () => {
  const prices = [100, 150, 125, 119, 118, 118];
  const { bot, hours, trades } = live(eager(), prices, { limits: { maxDrawdown: 0.2 } });
  expect(bot.status).toBe("halted");
  expect(hours("drawdown")).toEqual([4]);
  expect(trades).toMatchObject([{ exitPrice: 119 }]);
  expect(hours("skipped", "drawdown")).toEqual([5, 6]);
});

describe("the cooldown", () => {
  const limits = { stopsBeforeCooldown: 2, cooldownHours: 3 };

  it("starts on the very close of the last stop, and ends on time", () => {
    const { hours } = live(eager({ stop: STOP }), [100, 85, ...flat(70, 5)], { limits });
    expect(hours("cooldown")).toEqual([3]);
    expect(hours("skipped", "cooldown")).toEqual([3, 4, 5]);
    expect(hours("entry-placed")).toEqual([1, 2, 6]);
  });

  it("needs losing stops in a row: a trailing stop in profit breaks the run", () => {
    const recipe = eager({ trailingStop: STOP });
    const { hours, trades } = live(recipe, [100, 85, 120, 100, 80], { limits });
    expect(trades.map(({ reason, profit }) => [reason, profit > 0])).toEqual([
      ["stop", false],
      ["stop", true],
      ["stop", false],
    ]);
    expect(hours("cooldown")).toEqual([]);
  });
});

describe("the exposure cap", () => {
  const limits = { maxExposure: 0.25 };

  it("shrinks an entry, and says so", () => {
    const { account, text } = live(eager(), [100, 100], { limits });
    expect(account).toMatchObject({ cash: 7500, position: { quantity: 25 } });
    expect(text).toContain("La taille est réduite pour respecter l'exposition maximale.");
  });

  it("holds when a gap towards the stop swells an order sized by risk", () => {
    const recipe = eager({ stop: STOP, sizing: { kind: "risk", fraction: 0.01 } });
    expect(live(recipe, [100, [91, 92]]).account.cash).toBeCloseTo(900);
    expect(live(recipe, [100, [91, 92]], { limits }).account.cash).toBeCloseTo(7500);
  });

  it("stops regular buying once it is reached", () => {
    const recipe = eager({ strategy: { id: "dca", amount: 1000, everyDays: 1 } });
    const { account, hours } = live(recipe, flat(100, 74), { limits });
    expect(account.cash).toBe(7500);
    expect(hours("skipped", "exposure")).toEqual([73]);
  });
});

it("takes no entry on a candle that is played late", () => {
  expect(live(eager(), [100], { lateMs: 15 * MINUTE_MS }).hours("entry-placed")).toEqual([1]);
  const late = live(eager(), [100, 100], { lateMs: 16 * MINUTE_MS });
  expect(late.hours("skipped", "stale-data")).toEqual([1, 2]);
  expect(late.account).toEqual({ cash: 10_000, position: null, order: null });
});

it("sells short only where the mode allows it", () => {
  const shorting = eager({}, "short");
  expect(live(shorting, [100, 100]).account.position?.side).toBe("short");
  const { hours } = live(shorting, [100, 100], { limits: { allowsShorts: false } });
  expect(hours("skipped", "no-shorts")).toEqual([1, 2]);
});

it("never sells what regular buying has bought", () => {
  const recipe = eager({ strategy: { id: "dca", amount: 9000, everyDays: 1 } });
  const { bot, trades } = live(recipe, [100, 50, 50], { limits: { maxDrawdown: 0.2 } });
  expect([bot.status, trades]).toEqual(["halted", []]);
});

describe("closing everything", () => {
  const nowMs = START_MS + 2.5 * HOUR_MS;
  const close = (bot: Bot, tickAgeMs: number, atMs = nowMs) =>
    closeAll(bot, { timeframe: "1h", nowMs: atMs, tick: { price: 110, atMs: atMs - tickAgeMs } });

  it("sells at a fresh tick, and pauses", () => {
    const { status, state } = close(live(eager(), [100, 100]).bot, MINUTE_MS);
    expect([status, state.equity, state.tally.count]).toEqual(["paused", 11_000, 1]);
  });

  it("waits for the next open when the tick is old, or a candle is unplayed", () => {
    const { bot } = live(eager(), [100, 100]);
    const orderOf = ({ state }) => state.trader.account.order;
    expect(orderOf(close(bot, HOUR_MS))).toEqual({ kind: "exit", placedAtMs: nowMs + HOUR_MS / 2 });
    expect(orderOf(close(bot, 0, nowMs + HOUR_MS)).placedAtMs).toBe(nowMs + 1.5 * HOUR_MS);
  });

  it("cancels an entry that is waiting", () => {
    const { state, journal } = close(live(eager(), [100]).bot, 0);
    expect(state.trader.account).toEqual({ cash: 10_000, position: null, order: null });
    expect(journal.map(({ event }) => event.kind)).toEqual(["cancelled", "paused"]);
  });
});

it("keeps a curve small and evenly spread, however old the bot", () => {
  let curve = [];
  for (let hour = 0; hour <= 5000; hour++)
    curve = extendCurve(curve, [hour * HOUR_MS, hour], HOUR_MS);
  const gaps = curve.slice(1).map(([, hour], i) => hour - curve[i][1]);
  expect(curve.length).toBeLessThanOrEqual(202);
  expect([curve[0][1], curve.at(-1)[1], Math.max(...gaps)]).toEqual([0, 5000, 32]);
});
