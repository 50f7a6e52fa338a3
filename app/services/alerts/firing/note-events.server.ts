import { EVENT_LIFE_MS } from "~/domain/alerts/alert";
import type { NewsItem } from "~/domain/intel/news";
import { isFileSource } from "~/domain/markets/sources";
import { type ChainEvent, signalKey } from "~/domain/signals/chain/extend";
import { issuedAtMs } from "~/domain/signals/signal";
import type { Statement } from "~db/client";
import { alertEvents } from "~db/schema/alerts";
import type { Runtime } from "../../context.server";
import type { SeriesRow } from "../../markets/plan-update.server";

// Each of these goes in the batch that stores the thing itself, so that none is missed.

export type NotedEvent = typeof alertEvents.$inferSelect;

/** Only the last candle of a series is an event: those before it were caught up with. */
export function noteCandle(runtime: Runtime, series: SeriesRow): Statement[] {
  const { symbol, timeframe, source, analysis } = series;
  if (isFileSource(source)) return [];
  const atMs = analysis.asOfMs;
  const key = `candle:${symbol}:${timeframe}:${atMs}`;
  return note(runtime, [{ key, event: { kind: "candle", symbol, timeframe }, atMs }]);
}

/** Only a signal that enters the chain is live: replayed ones never come here. */
export function noteSeals(runtime: Runtime, entries: ChainEvent[]): Statement[] {
  const events = entries
    .filter(({ outcome }) => !outcome)
    .map(
      ({ signal }): NotedEvent => ({
        key: `signal:${signalKey(signal)}`,
        event: { kind: "signal", ...signal },
        atMs: issuedAtMs(signal),
      }),
    );
  return note(runtime, events);
}

export function noteNews(runtime: Runtime, items: (NewsItem & { key: string })[]): Statement[] {
  const events = items.map(
    ({ key, ...item }): NotedEvent => ({
      key: `news:${key}`,
      event: { kind: "news", ...item },
      atMs: item.publishedAtMs,
    }),
  );
  return note(runtime, events);
}

function note({ db, nowMs }: Runtime, events: NotedEvent[]): Statement[] {
  const fresh = events.filter(({ atMs }) => nowMs - atMs <= EVENT_LIFE_MS);
  return fresh.length > 0 ? [db.insert(alertEvents).values(fresh).onConflictDoNothing()] : [];
}
