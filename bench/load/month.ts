import { statSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect } from "vitest";
import { countingPauseMs } from "~/domain/analytics/cadence";
import { DAY_MS, HOUR_MS } from "~/domain/durations";
import { countUsage } from "~/services/analytics/count-usage.server";
import { commit } from "~/services/commit.server";
import { measureDatabase } from "~/services/database/measure.server";
import { DAILY_VISIT, takeStep } from "./daily-visit";
import { meter, type Rows } from "./meter";
import { VISITOR } from "./pages";
import { type Caller, request, type Town } from "./town";

/** Something that happens so many times a day, with the rows of one time. */
export type Use = Rows & { name: string; timesADay: number };

const DAYS = 30;
const CALLS_A_KEY_A_DAY = 288;
/** Long enough for a write that the page does not wait for. */
const ASIDE_MS = 300;

/** Turso's, in dollars a month, billed yearly, in June 2026. */
const PLANS = [
  { price: 4.99, read: 2.5e9, written: 25e6, bytes: 9e9, priceOfGb: 0.75 },
  { price: 24.92, read: 100e9, written: 100e6, bytes: 24e9, priceOfGb: 0.5 },
];
const PRICE_OF_ROW = { read: 1 / 1e9, written: 1 / 1e6 };

/** All that people and their scripts ask for, and the counts of the admin area. */
export async function meterUses(town: Town): Promise<Use[]> {
  const { db, size, rowCounts, site } = town;
  const member = town.regulars.at(-1);
  const holding = db.prepare(
    "select count(distinct user_id) from entitlements where ends_at_ms > ?",
  );
  const [holders] = holding.pluck().all([Date.now()]);
  const ctx = await site.system();

  async function get(caller: Caller, path: string): Promise<void> {
    expect((await request(town, caller, path)).status, path).toBe(200);
  }
  async function visit(): Promise<void> {
    const away = db.prepare("update sessions set last_used_at_ms = ? where user_id = ?");
    away.run([Date.now() - HOUR_MS, member.id]);
    for (const step of DAILY_VISIT) expect(await takeStep(town, member, step)).toBeNull();
  }
  const call = (): Promise<void> =>
    get(member.script, "/api/v1/markets/BTC-USDT/candles?timeframe=1h");
  // The first call of a while also notes that the key is in use.
  await call();
  await setTimeout(ASIDE_MS);

  const uses: [string, number, () => Promise<unknown>][] = [
    ["visits", holders, visit],
    ["API calls", rowCounts.api_keys * CALLS_A_KEY_A_DAY, call],
    ["public pages", size, () => get(VISITOR, "/performance")],
    [
      "usage counts",
      DAY_MS / countingPauseMs(size),
      async () => commit(ctx, await countUsage(ctx)),
    ],
    ["table sizes", 1, async () => commit(ctx, await measureDatabase(ctx))],
  ];
  const metered: Use[] = [];
  for (const [name, timesADay, work] of uses) {
    const { read, written } = await meter(() => work().then(() => setTimeout(ASIDE_MS)));
    metered.push({ name, timesADay, read, written });
  }
  return metered;
}

export function rowsAMonth(uses: Use[]): Rows {
  const total = (way: keyof Rows): number =>
    uses.reduce((sum, use) => sum + use[way] * use.timesADay * DAYS, 0);
  return { read: total("read"), written: total("written") };
}

export function storedBytes({ file }: Town): number {
  return statSync(file).size;
}

/** On the cheaper plan. */
export function dollarsAMonth({ read, written }: Rows, bytes: number): number {
  const over = (used: number, included: number): number => Math.max(used - included, 0);
  const bills = PLANS.map(
    (plan) =>
      plan.price +
      over(read, plan.read) * PRICE_OF_ROW.read +
      over(written, plan.written) * PRICE_OF_ROW.written +
      (over(bytes, plan.bytes) / 1e9) * plan.priceOfGb,
  );
  return Math.min(...bills);
}
