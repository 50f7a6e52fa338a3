import { lte, max } from "drizzle-orm";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "~/domain/durations";
import { getEuroRates } from "~/platform/ecb.server";
import type { Query } from "~db/client";
import { euroRates } from "~db/schema/markets";
import { providers } from "~db/schema/providers";
import type { Context } from "../context.server";
import { storeEuroRates } from "../markets/store-rates.server";
import { watchCall } from "../providers/call.server";

const RETRY_MS = 5 * MINUTE_MS;
/** The short file holds 90 days. */
const RECENT_MS = 85 * DAY_MS;

/** Hourly, since the ECB publishes "around" 16:00. Days without a rate keep none. */
export async function refreshRates(ctx: Context): Promise<void> {
  const { db, nowMs, config } = ctx;
  const [claimed, [last]] = await db.batch([
    postpone(ctx, RETRY_MS, nowMs),
    db.select({ dayMs: max(euroRates.dayMs) }).from(euroRates),
  ]);
  if (claimed.length === 0) return;

  const lastMs = last?.dayMs ?? 0;
  const reach = nowMs - lastMs < RECENT_MS ? "recent" : "all";
  const published = await watchCall(ctx, "ecb", () => getEuroRates(config, reach));
  const rates = published.filter(({ dayMs }) => dayMs > lastMs && dayMs <= nowMs);
  if (rates.length > 0) await storeEuroRates(ctx, { source: "ecb", rates });
  await postpone(ctx, HOUR_MS, Number.MAX_SAFE_INTEGER);
}

/** Returns a row if the next call was due by `dueByMs`. */
function postpone({ db, nowMs }: Context, delayMs: number, dueByMs: number): Query<unknown[]> {
  const set = { nextCallAtMs: nowMs + delayMs };
  return db
    .insert(providers)
    .values({ name: "ecb", ...set })
    .onConflictDoUpdate({
      target: providers.name,
      set,
      setWhere: lte(providers.nextCallAtMs, dueByMs),
    })
    .returning({ name: providers.name });
}
