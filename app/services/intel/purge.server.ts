import { lte } from "drizzle-orm";
import { DAY_MS } from "~/domain/durations";
import { KEPT_DAYS } from "~/domain/intel/sources";
import { fearGreed, largeTrades, news, webhookDeliveries } from "~db/schema/intel";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { deleteNews } from "./store-news.server";

export function purgeIntel(runtime: Runtime): Record<keyof typeof KEPT_DAYS, Write[]> {
  const { db, nowMs } = runtime;
  const cutoff = (kept: keyof typeof KEPT_DAYS): number => nowMs - KEPT_DAYS[kept] * DAY_MS;
  return {
    news: deleteNews(runtime, lte(news.storedAtMs, cutoff("news"))),
    trades: [db.delete(largeTrades).where(lte(largeTrades.atMs, cutoff("trades")))],
    fearGreed: [db.delete(fearGreed).where(lte(fearGreed.dayMs, cutoff("fearGreed")))],
    deliveries: [
      db.delete(webhookDeliveries).where(lte(webhookDeliveries.receivedAtMs, cutoff("deliveries"))),
    ],
  };
}
