import { vi } from "vitest";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "~/domain/durations";
import { meter, type Rows } from "./meter";
import { startMinute } from "./minute";
import type { Town } from "./town";

export type JobLoad = Rows & { longestMs: number; largestBytes: number };

/** The hour's candles close in the first ten minutes. The next ten stand for the other fifty. */
const PLAYED_MINUTES = 20;
const weightOf = (minute: number): number => (minute < 10 ? 1 : 5);
/** One risk check in five is played, because each costs as much as a page. */
const RISK_SAMPLE = 5;

/** An hour of cron and ticks on a shifted clock, by kind of job. The town is left in its future. */
export async function playHour(town: Town): Promise<Map<string, JobLoad>> {
  const startMs = ordinaryHourAfter(Date.now() + 2 * MINUTE_MS);
  const loads = new Map<string, JobLoad>();
  async function count(kind: string, weight: number, run: () => Promise<void>): Promise<void> {
    const beforeMs = performance.now();
    const { read, written, largestBytes } = await meter(run);
    const load = loads.get(kind) ?? { read: 0, written: 0, longestMs: 0, largestBytes: 0 };
    loads.set(kind, {
      read: load.read + read * weight,
      written: load.written + written * weight,
      largestBytes: Math.max(load.largestBytes, largestBytes),
      longestMs: Math.max(load.longestMs, performance.now() - beforeMs),
    });
  }

  vi.useFakeTimers({ toFake: ["Date"] });
  try {
    spreadWork(town, startMs);
    // What fell due while the clock jumped is not part of the hour.
    vi.setSystemTime(startMs - MINUTE_MS);
    startMinute(town);
    await town.queue.drain();
    for (let minute = 0; minute < PLAYED_MINUTES; minute++) {
      tripAlerts(town, minute);
      vi.setSystemTime(startMs + minute * MINUTE_MS);
      startMinute(town);
      await town.queue.drain(({ kind }, run) =>
        count(kind, weightOf(minute) * (kind === "check-risk-limits" ? RISK_SAMPLE : 1), run),
      );
    }
  } finally {
    vi.useRealTimers();
  }
  return loads;
}

/** One that closes hourly candles alone. */
function ordinaryHourAfter(timeMs: number): number {
  const hour = Math.ceil(timeMs / HOUR_MS);
  return (hour % 4 === 0 ? hour + 1 : hour) * HOUR_MS;
}

/** Risk checks and briefs fall due evenly. The daily counts are put off, and metered apart. */
function spreadWork({ db }: Town, startMs: number): void {
  const spread = (table: string, spanMs: number): string =>
    `update ${table} set due_at_ms = ${startMs} + (rowid - 1) * ${spanMs} / (select count(*) from ${table})`;
  db.exec(spread("risk_limits", RISK_SAMPLE * HOUR_MS));
  db.exec(spread("brief_subscriptions", DAY_MS));
  db.exec(`update measurements set at_ms = ${startMs}`);
}

/** Brings this minute's share of the price alerts within reach, so that each is crossed once a day. */
function tripAlerts({ db }: Town, minute: number): void {
  const level = "(select summary ->> 'price' from markets where symbol = target) / 2";
  db.exec(`update alerts set wake_above = ${level}, rule = json_set(rule, '$.level', ${level})
    where id in (select id || '-price' from m where i * 7919 % 1439 = ${minute})`);
}
