import { afterEach, describe, expect, it, vi } from "vitest";
import { rollUp } from "~/domain/candles/roll-up";
import { sliceByTime } from "~/domain/candles/slice";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "~/domain/durations";
import { NOTHING_SCANNED, scanSignals } from "~/domain/signals/scan";
import { seedSimulatedRecord } from "~/services/signals/seed-simulated.server";
import { HOURS, openMarket, openWatchedMarket, START_MS, WATCH_MS } from "./market";

vi.setConfig({ testTimeout: 120_000 });
afterEach(() => vi.unstubAllGlobals());

const LIVE = "select * from signals where seal_seq is not null order by seal_seq";

/** What one replay of the same candles finds, beside what the database holds. */
async function expectReplay(market, toMs) {
  const expected = [...HOURS].flatMap(([symbol, hours]) =>
    TIMEFRAMES.flatMap((timeframe) => {
      const series = rollUp(sliceByTime(hours, { toMs }), timeframe);
      const { issued, closed } = scanSignals(symbol, series, NOTHING_SCANNED);
      const outcomes = new Map(closed.map(({ signal, outcome }) => [signal, outcome]));
      return issued.map((signal) =>
        [symbol, signal.timeframe, signal.openTimeMs, signal.strategy, signal.stop]
          .concat(outcomes.has(signal) ? JSON.stringify(outcomes.get(signal)) : null)
          .join(),
      );
    }),
  );
  const stored = await market.rows(
    "select symbol, timeframe, open_time_ms, strategy, stop, outcome from signals",
  );
  expect(expected.length).toBeGreaterThan(50);
  expect(stored.map((row) => Object.values(row).join()).sort()).toEqual(expected.sort());
}

it("seals what it sees close, reveals it later, and agrees with a replay", async () => {
  const market = await openWatchedMarket();
  expect(await market.rows(LIVE)).toEqual([]);

  const endMs = await market.watch(WATCH_MS, 6);
  await expectReplay(market, endMs);
  const live = await market.rows(LIVE);
  const [{ tally }] = await market.rows(
    "select tally from signal_records where origin = 'live' and subject = 'all'",
  );
  const verdict = await market.verify(endMs + HOUR_MS);
  expect(verdict).toMatchObject({ ok: true, tally: JSON.parse(tally) });
  expect(verdict.tally.count).toBeGreaterThan(3);
  expect(verdict.tally.count + verdict.openSeals).toBe(live.length);
});

describe("replayed history", () => {
  it("takes what is found after an outage, while earlier seals are still revealed", async () => {
    const market = await openWatchedMarket();
    const stopMs = await market.watch(WATCH_MS, 2);
    const sealed = (await market.rows(LIVE)).length;
    const backMs = stopMs + 45 * DAY_MS;
    await market.deliver({ fromMs: stopMs, toMs: backMs });
    await market.scan(backMs + 16 * MINUTE_MS);

    await expectReplay(market, backMs);
    expect(sealed).toBeGreaterThan(0);
    expect(await market.verify(backMs + HOUR_MS)).toMatchObject({
      ok: true,
      openSeals: 0,
      tally: { count: sealed },
    });
  });

  it("takes everything that comes from a file, however fresh, and seeds nothing", async () => {
    const market = await openMarket();
    for (let toMs = WATCH_MS; toMs <= WATCH_MS + 2 * DAY_MS; toMs += 4 * HOUR_MS) {
      await market.deliver({ toMs }, "csv-file");
      await seedSimulatedRecord(market.at(toMs), {});
      await market.scan(toMs + MINUTE_MS);
    }
    await expectReplay(market, WATCH_MS + 2 * DAY_MS);
    expect(await market.rows("select * from signal_chain")).toEqual([]);
    expect(await market.rows("select distinct origin from signal_records")).toEqual([
      { origin: "replayed" },
    ]);
  });

  it("grows when older candles arrive, and leaves sealed signals as they were", async () => {
    const market = await openMarket();
    const fromMs = START_MS + 40 * DAY_MS;
    await market.deliver({ fromMs, toMs: WATCH_MS });
    await market.scan(WATCH_MS);
    const endMs = await market.watch(WATCH_MS, 3);
    const live = await market.rows(LIVE);

    await market.deliver({ toMs: fromMs });
    await market.scan(endMs + HOUR_MS);
    const older = await market.rows(`select * from signals where issued_at_ms < ${fromMs}`);
    expect(older.length).toBeGreaterThan(20);
    expect(live.length).toBeGreaterThan(0);
    expect(await market.rows(LIVE)).toEqual(live);
  });
});

it("leaves one result and one chain when run twice, all at once, or cut at any request", async () => {
  const realFetch = fetch;
  let cuts = 0;
  const ways = {
    once: (scan) => scan(),
    twice: (scan) => scan().then(scan),
    together: (scan) => Promise.all([scan(), scan(), scan()]),
    async cut(scan) {
      // The request reaches the database, or not, and the job hears no more.
      let [left, isDelivered] = [1 + (cuts % 7), cuts++ % 2 === 0];
      vi.stubGlobal("fetch", async (...request) => {
        if (--left > 0) return realFetch(...request);
        if (left === 0 && isDelivered) await realFetch(...request);
        throw new Error("killed");
      });
      await scan().catch(() => undefined);
      vi.unstubAllGlobals();
      await scan();
    },
  };
  const results = [];
  for (const way of Object.values(ways)) {
    const market = await openWatchedMarket();
    const endMs = await market.watch(WATCH_MS, 3, (nowMs) => way(() => market.scan(nowMs)));
    expect(await market.verify(endMs + HOUR_MS)).toMatchObject({ ok: true });
    results.push(await market.snapshot());
  }
  expect(results[0].signals.filter((signal) => signal.reveal_seq).length).toBeGreaterThan(0);
  for (const result of results) expect(result).toEqual(results[0]);
});

it("counts a sealed signal as lost when its market goes silent, after a last chance", async () => {
  const market = await openWatchedMarket();
  const laterMs = (await market.watch(WATCH_MS, 2)) + 60 * DAY_MS;
  const open = await market.rows("select * from signals where shelf = 'open'");
  expect(open.length).toBeGreaterThan(0);

  await market.scan(laterMs);
  await market.scan(laterMs + MINUTE_MS);
  expect(await market.verify(laterMs)).toMatchObject({ fault: "unrevealed" });
  await market.scan(laterMs + HOUR_MS);
  expect(await market.verify(laterMs + 2 * HOUR_MS)).toMatchObject({ ok: true, openSeals: 0 });
  const lost = await market.rows(
    "select * from signals where outcome ->> 'unpriced' and outcome ->> 'netReturn' < 0",
  );
  expect(lost).toHaveLength(open.length);
});

it("seeds a simulated month once, in a chain that the database lets no one alter", async () => {
  const market = await openMarket();
  await market.deliver({ toMs: WATCH_MS });
  await seedSimulatedRecord(market.at(WATCH_MS), {});
  const seeded = await market.snapshot();
  await seedSimulatedRecord(market.at(WATCH_MS), {});
  await expectReplay(market, WATCH_MS);
  expect(await market.verify(WATCH_MS)).toMatchObject({ ok: true, market: "simulated" });

  for (const sql of [
    "update signal_chain set body = '' where seq = 1",
    "delete from signal_chain where seq = (select max(seq) from signal_chain)",
    "insert or replace into signal_chain values (1, '', '', 0)",
    "insert into signal_chain values (999999, '', '', 0)",
    "delete from signals where shelf = 'closed'",
    "update signals set outcome = null where shelf = 'closed'",
    "update signals set stop = 1 where shelf = 'open'",
    "update signals set seal_seq = -rowid where shelf = 'replayed'",
  ]) {
    await expect(market.rows(sql), sql).rejects.toThrow(/append-only/);
  }
  expect(await market.snapshot()).toEqual(seeded);
});
