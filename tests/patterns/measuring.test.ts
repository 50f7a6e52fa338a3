import { beforeEach, expect, it } from "vitest";
import { sliceByIndex } from "~/domain/candles/slice";
import { DAY_MS, MINUTE_MS } from "~/domain/durations";
import { buildReport } from "~/domain/patterns/evidence/report";
import { combineSummaries, summariseMarket } from "~/domain/patterns/evidence/summary";
import { measurePatterns } from "~/services/patterns/measure.server";
import { randomWalks } from "../domain/patterns/random-walks";
import { useSite } from "../support/site";
import { measureAll, store, storedReport } from "./stored-markets";

const site = useSite();
const walks = randomWalks({ seed: 1, markets: 40, days: 500 });
const [first] = walks;
const reportOn = (markets) =>
  buildReport({ "1d": markets.map(summariseMarket).reduce(combineSummaries) });

async function storeAll(markets) {
  for (const [i, series] of markets.entries()) await store(site, `M${i}-USDT`, series);
}

async function later(ms = 0) {
  return { ...(await site.system()), nowMs: Date.now() + ms };
}

/** A job that does `interruption` when it is about to write its summary. */
async function interruptedJob(interruption) {
  const ctx = await later();
  const batch = async (statements) => {
    await interruption();
    return ctx.db.batch(statements);
  };
  return measurePatterns({ ...ctx, db: Object.assign(Object.create(ctx.db), { batch }) }, {});
}

beforeEach(async () => {
  const tables = ["pattern_evidence", "pattern_summaries", "candle_chunks", "market_series"];
  await site.db.migrate(tables.map((table) => `delete from ${table}`));
});

it("jobs that run side by side, then again, give the report of the whole history", async () => {
  await storeAll(walks);
  const counts = await Promise.all([measureAll(await later()), measureAll(await later())]);
  expect(counts[0] + counts[1]).toBe(40);
  expect(await storedReport(site)).toEqual(reportOn(walks));
  expect(await measureAll(await later())).toBe(0);
  expect(await storedReport(site)).toEqual(reportOn(walks));
});

it("a job killed halfway is made up for", async () => {
  await storeAll(walks.slice(0, 3));
  await expect(interruptedJob(() => Promise.reject(new Error("killed")))).rejects.toThrow("killed");
  expect(await measureAll(await later())).toBe(2);
  expect(await measureAll(await later(3 * MINUTE_MS))).toBe(1);
  expect(await storedReport(site)).toEqual(reportOn(walks.slice(0, 3)));
});

it("older history is measured at once, even if it comes during a job", async () => {
  await storeAll([sliceByIndex(first, 300)]);
  await interruptedJob(() => storeAll([first]));
  await measureAll(await later());
  expect(await storedReport(site)).toEqual(reportOn([first]));
});

it("a new candle is measured within about a day, not at once", async () => {
  await storeAll([sliceByIndex(first, 0, 499)]);
  await measureAll(await later());
  await storeAll([first]);
  expect(await measureAll(await later())).toBe(0);
  expect(await measureAll(await later(DAY_MS + 31 * MINUTE_MS))).toBe(1);
  expect(await storedReport(site)).toEqual(reportOn([first]));
});

it("one tick of cron measures every series, in the worker", async () => {
  await storeAll(walks.slice(0, 3));
  await site.runCron();
  await expect.poll(async () => (await storedReport(site))?.coverage["1d"].markets).toBe(3);
});
