import { expect, it } from "vitest";
import { tradesIn } from "~/domain/bots/journal";
import { concatSeries } from "~/domain/candles/merge";
import { sliceByTime } from "~/domain/candles/slice";
import { HOUR_MS } from "~/domain/durations";
import { toIsoTime } from "~/domain/iso-time";
import { createBacktest } from "~/services/backtests/create.server";
import { isOwn, selectStudies } from "~/services/backtests/rows.server";
import { readBot } from "~/services/bots/read.server";
import { runJob } from "~/services/jobs/run.server";
import { HOURS, LAUNCH_MS, openDesk, SYMBOL } from "./desk";

const WATCHED_HOURS = 160;

const RECIPES = {
  reversing: { strategy: { id: "sma-cross", fast: 3, slow: 8, sides: "both" } },
  trailing: {
    strategy: {
      id: "custom",
      side: "long",
      entry: [{ left: { line: "close" }, is: "crosses-above", right: { line: "ema", period: 10 } }],
      exit: [{ left: { line: "rsi" }, is: "above", right: 70 }],
    },
    sizing: { kind: "risk", fraction: 0.005 },
    trailingStop: { kind: "atr", period: 14, times: 1 },
    target: { kind: "percent", fraction: 0.02 },
    expiryCandles: 12,
  },
  buying: { strategy: { id: "dca", amount: 500, everyDays: 1 } },
};

/** The exchange skips three hours. */
const GAPPED = concatSeries("1h", [
  sliceByTime(HOURS, { toMs: LAUNCH_MS + 70 * HOUR_MS }),
  sliceByTime(HOURS, { fromMs: LAUNCH_MS + 73 * HOUR_MS }),
]);

it("makes exactly the trades of the backtest, through restarts and repeated messages", async () => {
  const desk = await openDesk(GAPPED);
  const botIds = [];
  for (const [strategyId, recipe] of Object.entries(RECIPES)) {
    await desk.publish(strategyId, recipe);
    botIds.push(await desk.launch({ strategyId }));
  }

  const job = { kind: "run-bots", symbol: SYMBOL, timeframe: "1h" } as const;
  for (let hour = 1; hour <= WATCHED_HOURS; hour++) {
    await desk.pass(1);
    if (hour % 40 === 0) {
      const interrupted = await desk.system();
      await desk.database.stop();
      await expect(runJob(interrupted, job)).rejects.toThrow();
      await desk.database.start();
    }
    // A worker that dies after its commit, so that its message comes again.
    if (hour % 7 === 0) await desk.run(job).then(() => desk.queue.splice(0, 9, job));
    await desk.sweep(hour % 3 === 0 ? 3 : 1);
  }

  const member = await desk.member();
  const period = { from: toIsoTime(LAUNCH_MS), to: toIsoTime(LAUNCH_MS + WATCHED_HOURS * HOUR_MS) };
  const fills = [];
  for (const botId of botIds) {
    const { recipe, capital, state } = await readBot(member, { botId });
    const { id } = await createBacktest(member, {
      ...recipe,
      ...period,
      market: SYMBOL,
      timeframe: "1h",
      capital,
    });
    const [{ study }] = await selectStudies(member.db, isOwn(member, id));
    const [{ summary }] = await desk.rows(`select summary from backtests where id = '${id}'`);
    const journal = await desk.journal(botId);
    expect(tradesIn(journal)).toEqual(study.trades);
    const lots = journal.flatMap(({ event }) => (event.kind === "entered" ? event.lot : []));
    expect(lots.slice(study.trades.length)).toEqual(study.open);
    expect(state.equity).toBe(JSON.parse(summary).finalEquity);
    fills.push(lots.length);
  }
  expect(Math.min(...fills)).toBeGreaterThan(5);
}, 180_000);
