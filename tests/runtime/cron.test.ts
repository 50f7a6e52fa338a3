import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { startCron } from "../../cli/runtime/cron";

beforeEach(() => void vi.useFakeTimers({ now: 45_000 }));
afterEach(() => void vi.useRealTimers().restoreAllMocks());

it("fires at once, then as each minute begins, until it is stopped", async () => {
  const fire = vi.fn(async () => undefined);
  const stop = startCron(fire);
  await vi.advanceTimersByTimeAsync(100_000);
  stop();
  await vi.advanceTimersByTimeAsync(100_000);
  expect(fire.mock.calls.flat()).toEqual([45_000, 60_000, 120_000]);
});

it("reports a failed run and carries on", async () => {
  const report = vi.spyOn(console, "error").mockImplementation(() => undefined);
  const stop = startCron((timeMs) => Promise.reject(new Error(`failed at ${timeMs}`)));
  await vi.advanceTimersByTimeAsync(20_000);
  stop();
  expect(report.mock.calls.map(([line]) => JSON.parse(line))).toMatchObject([
    { event: "Cron failed", message: "failed at 45000" },
    { event: "Cron failed", message: "failed at 60000" },
  ]);
});
