import { expect, it } from "vitest";
import { countingPauseMs } from "~/domain/analytics/cadence";
import { cohortStarts, shareOf, toCohorts } from "~/domain/analytics/funnel";
import { compareMigrations } from "~/domain/database/migrations";

const SUNDAY_NIGHT_MS = Date.parse("2026-03-01T23:59:00Z");
const day = (timeMs) => new Date(timeMs).toISOString().slice(0, 10);

it.each([
  ["7d", "2026-02-23", "2026-03-01"],
  ["13w", "2025-12-01", "2026-02-23"],
  ["12m", "2025-04-01", "2026-03-01"],
] as const)("cuts %s into cohorts from %s to %s", (period, first, last) => {
  const starts = cohortStarts(period, SUNDAY_NIGHT_MS).map(day);
  expect([starts[0], starts.at(-1)]).toEqual([first, last]);
});

it("puts each day in one cohort, and gives an empty one no share", () => {
  const one = { signedUp: 4, confirmed: 3, started: 2, paid: 1 };
  const days = [10, 19, 30].map((dayMs) => ({ dayMs, ...one }));
  const cohorts = toCohorts(days, [10, 20, 30]);
  expect(cohorts.map(({ signedUp }) => signedUp)).toEqual([8, 0, 4]);
  expect(cohorts.map((cohort) => shareOf(cohort, "paid"))).toEqual([0.25, null, 0.25]);
});

it("counts a small site every five minutes, and a large one daily", () => {
  const minutes = [0, 3600, 100_000].map((members) => countingPauseMs(members) / 60_000);
  expect(minutes).toEqual([5, 60, 1440]);
});

it("lists first the migrations on which the database and the site disagree", () => {
  const shipped = [1, 2, 3].map((n) => ({ name: `m${n}`, generatedAtMs: n }));
  expect(compareMigrations(shipped, [1, 3, 4]).map(({ name, state }) => [name, state])).toEqual([
    [null, "unknown"],
    ["m2", "pending"],
    ["m3", "applied"],
    ["m1", "applied"],
  ]);
});
