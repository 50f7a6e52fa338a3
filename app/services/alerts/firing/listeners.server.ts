import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { EVERYTHING, WATCHLIST } from "~/domain/alerts/alert";
import type { AlertEvent } from "~/domain/alerts/events";
import type { AlertTopic } from "~/domain/alerts/rule";
import { baseOf } from "~/domain/markets/symbol";
import { alerts } from "~db/schema/alerts";
import { watchlist } from "~db/schema/members";
import type { Runtime } from "../../context.server";
import { holdsFeature } from "../../plan-holders.server";
import { listOf } from "../../sql.server";

type Audience = { topic: AlertTopic; key: string; ids: string[] };

/**
 * For each event, the ids of the active alerts on its subject whose owner has a plan. Watchlist
 * alerts have no index by asset, so they are read once for all of the events.
 */
export async function findListeners(runtime: Runtime, events: AlertEvent[]): Promise<string[][]> {
  const { db } = runtime;
  const { topic, target, userId } = alerts;
  const ids: SQL<string[]> = sql`json_group_array(${alerts.id})`.mapWith(JSON.parse);
  const isListening = and(
    eq(alerts.status, "active"),
    inArray(topic, listOf(events.map(topicOf))),
    holdsFeature(runtime, userId, "analysis"),
  );
  // The `+` walks a member's few assets, where SQLite would look up each of the events' own.
  const isWatched = inArray(sql`+${watchlist.asset}`, listOf(events.flatMap(assetsOf)));
  const [byTarget, byAsset] = await db.batch([
    db
      .select({ topic, key: target, ids })
      .from(alerts)
      .where(and(isListening, inArray(target, listOf(events.flatMap(targetsOf)))))
      .groupBy(topic, target),
    db
      .select({ topic, key: watchlist.asset, ids })
      .from(alerts)
      .crossJoin(watchlist)
      .where(and(isListening, eq(target, WATCHLIST), eq(watchlist.userId, userId), isWatched))
      .groupBy(topic, watchlist.asset),
  ]);

  return events.map((event) => {
    const among = (audiences: Audience[], keys: string[]): string[] =>
      audiences
        .filter((each) => each.topic === topicOf(event) && keys.includes(each.key))
        .flatMap((each) => each.ids);
    return [...new Set([...among(byTarget, targetsOf(event)), ...among(byAsset, assetsOf(event))])];
  });
}

function topicOf(event: AlertEvent): AlertTopic {
  return event.kind === "candle" ? event.timeframe : event.kind;
}

function assetsOf(event: AlertEvent): string[] {
  return event.kind === "news" ? event.assets : [baseOf(event.symbol)];
}

function targetsOf(event: AlertEvent): string[] {
  return event.kind === "news" ? [...event.assets, EVERYTHING] : [event.symbol];
}
