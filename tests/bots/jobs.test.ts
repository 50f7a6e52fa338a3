import { expect, it, vi } from "vitest";
import { tradesIn } from "~/domain/bots/journal";
import { HOUR_MS } from "~/domain/durations";
import { closeBot, deleteBot, pauseBot, resumeBot } from "~/services/bots/control.server";
import { followSignal } from "~/services/bots/follow-signal.server";
import { readBot } from "~/services/bots/read.server";
import { runJob } from "~/services/jobs/run.server";
import { stopEveryBot, updateMode } from "~/services/trading-modes/change-settings.server";
import { offerStrategy } from "~/services/trading-modes/publish.server";
import { EAGER, HOURS, LAUNCH_MS, openDesk, SYMBOL } from "./desk";

vi.setConfig({ testTimeout: 90_000 });

const RUN = { kind: "run-bots", symbol: SYMBOL, timeframe: "1h" } as const;

/** A bot that entered an hour ago, and leaves at the next close. */
async function openHolding() {
  const desk = await openDesk();
  await desk.publish("eager", EAGER);
  const botId = await desk.launch({ strategyId: "eager" });
  await desk.watch(2);
  const story = async (id = botId) =>
    (await desk.journal(id)).map(({ event }) =>
      event.kind === "skipped" ? event.cause : event.kind,
    );
  expect(await story()).toEqual(["created", "entry-placed", "entered"]);
  return { ...desk, botId, story, sequel: async () => (await story()).slice(3) };
}

it("sees a position to its exit once the plan has lapsed, and enters again once it is back", async () => {
  const desk = await openHolding();
  await desk.rows("update entitlements set ends_at_ms = 0");
  await desk.watch(1);
  await desk.rows("update entitlements set ends_at_ms = 9e12");
  await desk.watch(1);
  expect(await desk.sequel()).toEqual(["exited", "no-plan", "entry-placed"]);
});

it("does the same for a pause", async () => {
  const { botId, ...desk } = await openHolding();
  await pauseBot(await desk.member(), { botId });
  await desk.watch(1);
  await resumeBot(await desk.member(), { botId });
  await desk.watch(1);
  expect(await desk.sequel()).toEqual(["paused", "exited", "paused", "resumed", "entry-placed"]);
});

it("plays nothing while every bot is stopped, then catches up without entering on the past", async () => {
  const desk = await openHolding();
  await stopEveryBot(await desk.member("admin"), { isOn: true });
  await desk.pass(30);
  await desk.sweep();
  await desk.run(RUN);
  expect(await desk.sequel()).toEqual([]);

  await stopEveryBot(await desk.member("admin"), { isOn: false });
  await desk.run(RUN);
  expect(await desk.sequel()).toHaveLength(1 + 24);
  await desk.sweep();
  expect(await desk.sequel()).toEqual(["exited", ...Array(29).fill("stale-data"), "entry-placed"]);
  const [trade] = tradesIn(await desk.journal(desk.botId));
  expect(trade.exitTimeMs).toBe(LAUNCH_MS + 2 * HOUR_MS);
});

it("obeys a mode's new limit, warns of the halt, and counts afresh when resumed", async () => {
  const { botId, ...desk } = await openHolding();
  const limits = { maxExposure: 100, maxDailyLoss: 100, stopsBeforeCooldown: 9, cooldownHours: 1 };
  await updateMode(await desk.member("admin"), { mode: "dynamic", ...limits, maxDrawdown: 0.1 });
  await desk.watch(12);
  expect((await readBot(await desk.member(), { botId })).status).toBe("halted");
  expect(await desk.rows("select title from notifications")).toEqual([
    { title: "Marché simulé · Bot fictif « eager » · Protection : drawdown maximal" },
  ]);
  await resumeBot(await desk.member(), { botId });
  await desk.watch(1);
  expect((await desk.story()).slice(-2)).toEqual(["resumed", "entry-placed"]);
});

it("loses neither write when a member acts while a job runs", async () => {
  const { botId, ...desk } = await openHolding();
  await desk.pass(1);
  const member = await desk.member();
  await Promise.all([desk.run(RUN), closeBot(member, { botId }), desk.run(RUN)]);
  await desk.sweep();
  const { status, state } = await readBot(member, { botId });
  expect([status, state.tally.count, state.trader.account.order]).toEqual(["paused", 1, null]);

  await desk.pass(1);
  await Promise.all([desk.run(RUN), deleteBot(member, { botId })]);
  expect(await desk.rows("select 1 from bots union select 1 from bot_events")).toEqual([]);
});

it("keeps a bot on its version, and a version's record through edits and deletions", async () => {
  const desk = await openDesk();
  await desk.publish("eager", EAGER);
  const twins = [
    await desk.launch({ strategyId: "eager" }),
    await desk.launch({ strategyId: "eager" }),
  ];
  await desk.watch(3);
  await desk.publish("eager", { ...EAGER, expiryCandles: 1 }, 1);
  await expect(desk.publish("eager", EAGER, 1)).rejects.toThrow("Une autre version");
  const newer = await desk.launch({ strategyId: "eager" });
  await offerStrategy(await desk.member("admin"), { strategyId: "eager", isOn: false });
  await expect(desk.launch({ strategyId: "eager" })).rejects.toThrow("n'est plus proposée");
  await desk.watch(4);

  const held = async (botId) =>
    tradesIn(await desk.journal(botId)).map((t) => (t.exitTimeMs - t.entryTimeMs) / HOUR_MS + 1);
  expect([await held(twins[0]), await held(newer)]).toEqual([
    [2, 2, 2],
    [1, 1, 1],
  ]);
  for (const botId of twins) await deleteBot(await desk.member(), { botId });
  expect(
    await desk.rows(
      "select version, count from strategy_versions where strategy_id = 'eager' order by 1",
    ),
  ).toEqual([
    { version: 1, count: 3 },
    { version: 2, count: 3 },
  ]);
});

it("holds the plan's limit under concurrent requests, and to the oldest bots after a downgrade", async () => {
  const desk = await openDesk();
  await desk.publish("eager", EAGER);
  const tries = await Promise.allSettled(
    Array.from({ length: 12 }, () => desk.launch({ strategyId: "eager" })),
  );
  const refused = tries.flatMap((each) => (each.status === "rejected" ? each.reason.message : []));
  expect(refused).toEqual(Array(2).fill(expect.stringContaining("atteinte : 10 bots")));

  await desk.pass(1);
  const extra = await desk.launch({ strategyId: "eager" }, await desk.member("user", "enterprise"));
  await desk.sweep();
  await desk.watch(1);
  expect((await desk.journal(extra)).at(-1)?.event).toMatchObject({ cause: "no-plan" });
  expect(await desk.rows("select 1 from bot_events where is_fill")).toHaveLength(10);
});

it("takes a hundred bots through a candle in three round trips, and leaves the rest to the next job", async () => {
  const desk = await openDesk();
  const admin = await desk.member("admin");
  for (let i = 0; i < 101; i++) await desk.launch({ strategyId: "adx-trend" }, admin);
  await desk.pass(1);
  const behind = () => desk.rows(`select 1 from bots where due_at_ms = ${LAUNCH_MS + HOUR_MS}`);

  const ctx = await desk.system();
  const before = ctx.usage.roundTrips;
  await runJob(ctx, RUN);
  expect(ctx.usage.roundTrips - before).toBe(3);
  expect([(await behind()).length, desk.queue]).toEqual([1, [RUN]]);
  await desk.sweep();
  expect(await behind()).toEqual([]);
});

it("follows a signal for one trade, from the next open, at the member's own risk", async () => {
  const desk = await openDesk();
  const index = HOURS.openTimeMs.indexOf(LAUNCH_MS);
  const price = HOURS.open[index];
  const seal = (seq, stop, target) =>
    desk.rows(`insert into signals (symbol, issued_at_ms, timeframe, strategy, version, open_time_ms,
      side, entry, stop, target, expires_at_ms, figures, seal_seq) values ('${SYMBOL}',
      ${LAUNCH_MS - seq * HOUR_MS}, '4h', 'rsi-reversal', 1, 0, 'long', ${price}, ${price * stop},
      ${price * target}, ${LAUNCH_MS + 4 * HOUR_MS}, '[[31, 30]]', ${seq})`);
  const follow = async (seq) => followSignal(await desk.member(), { seal: seq });
  await seal(1, 0.8, 1.5);
  await seal(2, 1.1, 1.5);

  const { botId } = await follow(1);
  await expect(follow(1)).rejects.toThrow("Vous suivez déjà ce signal");
  await expect(follow(2)).rejects.toThrow("Trop tard");
  await expect(follow(3)).rejects.toThrow("Seul un signal en direct");
  await desk.watch(6);

  const journal = await desk.journal(botId);
  const kinds = journal.map(({ event }) => event.kind);
  expect(kinds).toEqual(["created", "entry-placed", "entered", "exited", "finished"]);
  const [trade] = tradesIn(journal);
  expect(trade).toMatchObject({ entryTimeMs: LAUNCH_MS + HOUR_MS, reason: "expired" });
  expect(trade.entryPrice).toBeCloseTo(HOURS.open[index + 1] * 1.0005);
  expect(trade.quantity * (trade.entryPrice - price * 0.8)).toBeCloseTo(100);
  expect(await desk.rows("select due_at_ms from bots")).toEqual([{ due_at_ms: null }]);
});
