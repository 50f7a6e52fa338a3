import { expect, it, vi } from "vitest";
import { candleOpenMs, TIMEFRAME_MS, TIMEFRAMES } from "~/domain/candles/timeframe";
import { DAY_MS, HOUR_MS } from "~/domain/durations";
import { rows } from "../tests/support/accounts";
import type { Site } from "../tests/support/site";
import { type Hall, openHall, SYMBOLS } from "./market-hall";
import { report } from "./report";

const MIDNIGHT_MS = candleOpenMs("1d", Date.now()) + 2 * DAY_MS;

async function waitForNone(site: Site, query: string): Promise<void> {
  const isNone = async (): Promise<boolean> => (await rows(site, `${query} limit 1`)).length === 0;
  await vi.waitUntil(isNone, { timeout: 60_000, interval: 50 });
}

/** Seconds from cron until the candles, analyses and patterns are stored, then the signals too. */
async function closeHour({ site, restartAt }: Hall, closeMs: number): Promise<[number, number]> {
  await restartAt(closeMs);
  const startMs = performance.now();
  await site.runCron();
  await waitForNone(site, `select 1 from markets where as_of_ms < ${closeMs}`);
  const analysedMs = performance.now();
  await waitForNone(site, "select 1 from signal_scans where changed_from_ms is not null");
  const scannedMs = performance.now();

  const closing = TIMEFRAMES.filter((timeframe) => closeMs % TIMEFRAME_MS[timeframe] === 0);
  const current = await rows(
    site,
    `select 1 from market_series join signal_scans using (symbol, timeframe)
      where analysis ->> 'asOfMs' = ${closeMs} and state ->> 'untilMs' = ${closeMs}`,
  );
  expect(current).toHaveLength(SYMBOLS.length * closing.length);
  expect(await rows(site, `select 1 from signal_chain where at_ms >= ${closeMs}`)).not.toEqual([]);
  return [(analysedMs - startMs) / 1000, (scannedMs - startMs) / 1000];
}

it.each([60, 730])("analyses a new candle on 247 markets, after %i days", async (days) => {
  const hall = await openHall({
    fromMs: MIDNIGHT_MS - days * DAY_MS,
    storedUntilMs: MIDNIGHT_MS - 3 * HOUR_MS,
    toMs: MIDNIGHT_MS + HOUR_MS,
  });
  // The first cron also lists the markets and fetches the euro's rates.
  await closeHour(hall, MIDNIGHT_MS - 2 * HOUR_MS);

  const closes = { "ordinary hour": MIDNIGHT_MS - HOUR_MS, midnight: MIDNIGHT_MS };
  for (const [name, closeMs] of Object.entries(closes)) {
    const [analysed, scanned] = await closeHour(hall, closeMs);
    report(`${days} days, ${name}, analyses and patterns, s`, analysed);
    report(`${days} days, ${name}, with signals, s`, scanned, { atMost: 5 });
  }
});
