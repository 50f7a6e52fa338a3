import { lte } from "drizzle-orm";
import { DAY_MS } from "~/domain/durations";
import { KEPT_DAYS } from "~/domain/intel/sources";
import { fearGreed, largeTrades, news, webhookDeliveries } from "~db/schema/intel";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { deleteNews } from "./store-news.server";

export function purgeIntel(runtime: Runtime): Write[] {
  const { db, nowMs } = runtime;
  const cutoff = (kept: keyof typeof KEPT_DAYS): number => nowMs - KEPT_DAYS[kept] * DAY_MS;
  return [
    ...deleteNews(runtime, lte(news.storedAtMs, cutoff("news"))),
    db.delete(largeTrades).where(lte(largeTrades.atMs, cutoff("trades"))),
    db.delete(fearGreed).where(lte(fearGreed.dayMs, cutoff("fearGreed"))),
    db.delete(webhookDeliveries).where(lte(webhookDeliveries.receivedAtMs, cutoff("deliveries"))),
  ];
}
