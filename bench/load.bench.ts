import { afterAll, beforeAll, expect, it } from "vitest";
import { MINUTE_MS } from "~/domain/durations";
import { DAILY_VISIT, takeStep } from "./load/daily-visit";
import { playHour } from "./load/hour";
import { installRowCounters } from "./load/meter";
import { startMinute } from "./load/minute";
import { dollarsAMonth, meterUses, rowsAMonth, storedBytes } from "./load/month";
import { addressesFor, callerOf, PAGES } from "./load/pages";
import { type Surveyed, statusOf, surveyPages } from "./load/survey";
import { closeTown, openTown, request, type Town } from "./load/town";
import { median, percentile, report } from "./report";

const SIZES = [10_000, 100_000];
const ROUNDS = 5;
const AREAS = ["public", "member", "admin"];

const whyUncounted = installRowCounters();
const towns: Town[] = [];
const surveys: Surveyed[][] = [];

const named = ({ size }: Town): string => `${size.toLocaleString("en")} members`;
const print = (line: string): void => void process.stdout.write(`${line}\n`);

beforeAll(async () => {
  if (whyUncounted) print(whyUncounted);
  for (const size of SIZES) towns.push(await openTown(size));
  for (const town of towns) surveys.push(await surveyPages(town));
});
afterAll(() => Promise.all(towns.map(closeTown)));

it("makes two round trips a page", () => {
  for (const [index, town] of towns.entries()) {
    const pages = surveys[index];
    const most = Math.max(...pages.map(({ roundTrips }) => roundTrips));
    report(`${named(town)}, most round trips of ${pages.length} pages`, most, { atMost: 2 });
    for (const { route, roundTrips } of pages) if (roundTrips > 2) report(`  ${route}`, roundTrips);
  }
});

it("scans no table of members for a member page", () => {
  const [small, large] = towns;
  const grows = (table: string): boolean => large.rowCounts[table] > 2 * small.rowCounts[table];
  for (const [index, town] of towns.entries()) {
    const faulty = surveys[index].filter(({ scanned }) => scanned.some(grows));
    report(`${named(town)}, member pages that scan a table of members`, faulty.length, {
      atMost: 0,
    });
    for (const { route, scanned } of faulty) print(`  ${route}: ${scanned.filter(grows)}`);
  }
  for (const table of new Set(surveys[1].flatMap(({ scanned }) => scanned))) {
    const pages = surveys[1].filter(({ scanned }) => scanned.includes(table));
    report(`member pages that scan ${table} (${large.rowCounts[table]} rows)`, pages.length);
  }
});

// A plan that searches the wrong index says `SEARCH`, and can still read everyone's rows.
it.skipIf(whyUncounted)("reads no more for a member page among more members", () => {
  const [small, large] = surveys;
  const pages = large.map((page, index) => ({ ...page, before: small[index].read }));
  const own = pages.filter(({ area }) => area === "member");
  for (const [index, town] of towns.entries()) {
    const reads = own.map(({ before, read }) => [before, read][index]);
    report(`${named(town)}, rows read by a member page, median`, median(reads));
    report(`${named(town)}, rows read by a member page, most`, Math.max(...reads));
  }
  const growth = Math.max(...own.map(({ before, read }) => read / before));
  report("rows read by a member page, greatest growth", growth, { atMost: 1.5 });
  for (const { route, before, read } of pages) {
    if (read > 1.5 * before) print(`  ${route}: ${before} rows, then ${read}`);
  }
});

it("answers as fast among ten times the members", async () => {
  const samples: { town: Town; area: string; route: string; ms: number }[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const visits = towns.map((town) => {
      const member = town.regulars[1 + round * 9];
      return { town, member, addressOf: addressesFor(town, member) };
    });
    for (const page of PAGES) {
      // The sizes take turns, and turns at going first, so that a busy machine slows both alike.
      for (const { town, member, addressOf } of visits.reverse()) {
        const startMs = performance.now();
        const { status } = await request(town, callerOf(page, town, member), addressOf(page));
        samples.push({ ...page, town, ms: performance.now() - startMs });
        expect(status, page.route).toBe(statusOf(page));
      }
    }
  }

  const timesOf = (town: Town, keeps: (sample: (typeof samples)[number]) => boolean): number[] =>
    samples.filter((sample) => sample.town === town && keeps(sample)).map(({ ms }) => ms);
  for (const group of ["all", ...AREAS]) {
    const isKept = ({ area }: { area: string }): boolean => group === "all" || area === group;
    const [small, large] = towns.map((town) => percentile(timesOf(town, isKept), 0.95));
    const label = `${group} pages, growth of p95 (${small.toFixed(1)} to ${large.toFixed(1)} ms)`;
    // Some admin pages add up every member's rows. They count in `all`, and are named below.
    report(label, large / small, group === "admin" ? undefined : { atMost: 1.5 });
  }
  for (const { route } of PAGES) {
    const [small, large] = towns.map((town) => median(timesOf(town, (one) => one.route === route)));
    if (large > 2 * small) print(`  ${route}: ${small.toFixed(0)} ms, then ${large.toFixed(0)}`);
  }
});

it("serves 50 members at once for a minute", async () => {
  for (const town of towns) {
    const errors: string[] = [];
    const timesMs: number[] = [];
    const endMs = performance.now() + MINUTE_MS;
    const crowd = town.regulars.map(async (member, first) => {
      for (let turn = first; performance.now() < endMs; turn++) {
        const startMs = performance.now();
        const error = await takeStep(town, member, DAILY_VISIT[turn % DAILY_VISIT.length]);
        timesMs.push(performance.now() - startMs);
        if (error) errors.push(error);
      }
    });
    startMinute(town);
    await Promise.all([...crowd, town.queue.drain()]);
    const label = `${named(town)}, ${crowd.length} at once`;
    report(`${label}, errors in ${timesMs.length} requests`, errors.length, { atMost: 0 });
    report(`${label}, p95 in ms`, percentile(timesMs, 0.95));
    for (const error of new Set(errors)) print(`  ${error}`);
    town.site.assertNoErrors();
  }
});

it.skipIf(whyUncounted)("counts a month's rows", async () => {
  for (const town of towns) {
    const uses = await meterUses(town);
    const jobs = [...(await playHour(town))].map(([name, load]) => ({
      ...load,
      name,
      timesADay: 24,
    }));
    print(`${named(town)}, millions of rows a month, for the main uses:`);
    for (const use of [...uses, ...jobs]) {
      const { read, written } = rowsAMonth([use]);
      if (read < 10e6 && written < 0.5e6) continue;
      const once = `${use.read} and ${use.written}, ${Math.round(use.timesADay)} times a day`;
      print(
        `  ${use.name}: ${(read / 1e6).toFixed(1)} read, ${(written / 1e6).toFixed(2)} written (${once})`,
      );
    }
    const month = rowsAMonth([...uses, ...jobs]);
    const [slowest] = jobs.toSorted((a, b) => b.longestMs - a.longestMs);
    report(`${named(town)}, longest job (${slowest.name}), ms`, slowest.longestMs);
    const [largest] = jobs.toSorted((a, b) => b.largestBytes - a.largestBytes);
    // libSQL's default limit.
    report(
      `${named(town)}, largest reply to a job (${largest.name}), MB`,
      largest.largestBytes / 1e6,
      { atMost: 10 },
    );
    report(`${named(town)}, millions of rows read a month`, month.read / 1e6);
    report(`${named(town)}, millions of rows written a month`, month.written / 1e6);
    report(`${named(town)}, GB stored`, storedBytes(town) / 1e9);
    report(`${named(town)}, dollars a month`, dollarsAMonth(month, storedBytes(town)));
  }
});
