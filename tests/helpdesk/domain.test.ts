import { readFileSync } from "node:fs";
import Database from "libsql";
import { describe, expect, it } from "vitest";
import { HELP_ARTICLES } from "~/content/help/articles";
import { DAY_MS, MINUTE_MS } from "~/domain/durations";
import { type HealthFacts, judgeHealth, worstState } from "~/domain/health/checks";
import { tallyReading, toHistory } from "~/domain/health/history";
import { looseGlob } from "~/domain/loose-glob";
import { afterBatch } from "~/domain/newsletter/progress";
import { searchArticles } from "~/domain/support/help";

describe("help", () => {
  const slugs = (search: string) => searchArticles(HELP_ARTICLES, search).map(({ slug }) => slug);

  it.each([
    ["RESILIER", "resilier"],
    ["télephone perdu", "telephone-perdu"],
    ["comment déclarer mes impots ?", "formulaire-2086"],
    ["cle api", "api"],
    ["importer kraken", "importer"],
    ["factures", "paiement"],
  ])("« %s » finds %s among its first two", (search, slug) => {
    expect(slugs(search).slice(0, 2)).toContain(slug);
  });

  it("finds nothing for words that it lacks, and everything for no search", () => {
    expect([slugs("xylophone"), slugs("%(*")]).toEqual([[], []]);
    expect(new Set(slugs("")).size).toBe(HELP_ARTICLES.length);
  });

  it("links to pages that exist", () => {
    const routes = readFileSync("app/routes.ts", "utf8");
    const paths = HELP_ARTICLES.map(({ link }) => link.to.replace(/^\/(dashboard\/)?/, ""));
    expect(paths.filter((path) => !routes.includes(`route("${path}"`))).toEqual([]);
  });
});

it.each([
  ["Élève à Noël", "eleve a NOEL", 1],
  ["l’été", "l'éte", 1],
  ["a*b?[c]^", "*b?[c]^", 1],
  ["abc", "a*c", 0],
  ["abc", "a?c", 0],
  ["abc", "[a]", 0],
])("in SQLite, « %s » searched for « %s » gives %i", (text, search, found) => {
  const query = new Database(":memory:").prepare("select ? glob ?");
  expect(query.pluck().all(text, looseGlob(search))).toEqual([found]);
});

describe("health", () => {
  const nowMs = 100 * DAY_MS + 2 * MINUTE_MS;
  const ago = (minutes: number) => nowMs - minutes * MINUTE_MS;
  const well: HealthFacts = {
    nowMs,
    databaseMs: 20,
    heartbeat: { firedAtMs: ago(1), ranAtMs: ago(1) },
    hasRecentDeadJob: false,
    markets: { followed: 20, late: 2, isSimulated: false },
    mail: { oldestWaitingMs: ago(1), hasSentLately: false },
    sources: { called: 4, failing: 0 },
  };
  const checks = judgeHealth(well);

  it.each([
    [{ databaseMs: 2500 }, "database-slow", "degraded"],
    [{ heartbeat: null }, "jobs-never-ran", "unknown"],
    [{ heartbeat: { firedAtMs: ago(6), ranAtMs: ago(6) } }, "jobs-stopped", "down"],
    [{ heartbeat: { firedAtMs: ago(4), ranAtMs: ago(1) } }, "jobs-late", "degraded"],
    [{ hasRecentDeadJob: true }, "jobs-failing", "degraded"],
    [{ markets: { ...well.markets, late: 3 } }, "markets-partly-late", "degraded"],
    [{ markets: { ...well.markets, late: 20 } }, "markets-late", "down"],
    [{ mail: { oldestWaitingMs: ago(40), hasSentLately: true } }, "mail-late", "degraded"],
    [{ mail: { oldestWaitingMs: ago(40), hasSentLately: false } }, "mail-stuck", "down"],
    [{ sources: { called: 4, failing: 1 } }, "sources-partly-failing", "degraded"],
    [{ sources: { called: 4, failing: 4 } }, "sources-failing", "down"],
  ])("%j is %s", (change, finding, state) => {
    const judged = judgeHealth({ ...well, ...change });
    expect(judged.filter((check) => check.state !== "ok")).toMatchObject([{ finding }]);
    expect(worstState(judged)).toBe(state);
  });

  it("counts a minute once, and forgives a late delivery", () => {
    expect(tallyReading(checks, nowMs, nowMs + 1000)).toEqual([]);
    expect(tallyReading(checks.slice(0, 1), ago(2), nowMs)).toMatchObject([{ ok: 1, missed: 0 }]);
  });

  it("counts the minutes of an outage against each of their days", () => {
    const history = toHistory(tallyReading(checks.slice(0, 1), ago(10), nowMs), nowMs);
    expect(history).toMatchObject({ minutes: 10, okShare: 0.1 });
    expect(history.days.slice(-3).map(({ okShare }) => okShare)).toEqual([null, 0, 1 / 3]);
  });
});

it("a batch that was only asked to wait leaves no doubt, and one that failed does", () => {
  const before = {
    ...{ cursor: "", batchEnd: null, batchTriedAtMs: null, lastError: null },
    ...{ sentCount: 0, refusedCount: 0, unsureCount: 0, failures: 20 },
  };
  const batch = { end: "z", size: 100 };
  expect(
    afterBatch(before, batch, { outcome: "limited", reason: "429", retryAfterMs: DAY_MS }),
  ).toEqual({
    changes: { batchTriedAtMs: null, lastError: "429" },
    pauseMs: DAY_MS,
  });
  expect(afterBatch(before, batch, { outcome: "failed", reason: "500" })).toEqual({
    changes: { failures: 21, lastError: "500" },
    pauseMs: 15 * MINUTE_MS,
  });
});
