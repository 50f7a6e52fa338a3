import { and, eq } from "drizzle-orm";
import {
  indicatorFiring,
  moveFiring,
  newsFiring,
  patternFiring,
  signalFiring,
} from "~/copy/alerts/firings";
import type { NotificationContent } from "~/copy/notifications";
import { judgeIndicator, judgeMove } from "~/domain/alerts/candle-rules";
import {
  type CandleEvent,
  matchesNews,
  matchesPattern,
  matchesSignal,
} from "~/domain/alerts/events";
import type { Rule } from "~/domain/alerts/rule";
import { unpackChunks } from "~/domain/candles/chunks";
import { sliceByTime } from "~/domain/candles/slice";
import { TIMEFRAME_MS } from "~/domain/candles/timeframe";
import { recentPatterns } from "~db/schema/patterns";
import type { Runtime } from "../../context.server";
import { selectRecentChunks } from "../../markets/chunks.server";
import type { NotedEvent } from "./note-events.server";

/** What to tell the owner of a rule about one event; null when the rule is not met. */
type Judge = (rule: Rule) => NotificationContent | null;

export async function judgeOf(runtime: Runtime, { event, atMs }: NotedEvent): Promise<Judge> {
  switch (event.kind) {
    case "candle":
      return judgeOfCandle(runtime, event, atMs);
    case "signal":
      return (rule) =>
        rule.kind === "signal" && matchesSignal(rule, event) ? signalFiring(event) : null;
    case "news":
      return (rule) =>
        rule.kind === "news" && matchesNews(rule, event) ? newsFiring(event) : null;
  }
}

async function judgeOfCandle({ db }: Runtime, event: CandleEvent, closeMs: number): Promise<Judge> {
  const { symbol, timeframe } = event;
  const isOfCandle = and(
    eq(recentPatterns.symbol, symbol),
    eq(recentPatterns.timeframe, timeframe),
    eq(recentPatterns.timeMs, closeMs - TIMEFRAME_MS[timeframe]),
  );
  const [newestFirst, patterns] = await db.batch([
    selectRecentChunks(db, event),
    db.select().from(recentPatterns).where(isOfCandle),
  ]);
  const series = sliceByTime(unpackChunks(timeframe, newestFirst.toReversed()), { toMs: closeMs });
  const close = { symbol, timeframe, price: series.close.at(-1) ?? Number.NaN };

  return (rule) => {
    if (rule.kind === "move") {
      const change = judgeMove(rule, series);
      return change === null ? null : moveFiring(rule, close, change);
    }
    if (rule.kind === "indicator") {
      const crossing = judgeIndicator(rule, series);
      return crossing && indicatorFiring(rule, close, crossing);
    }
    const found = patterns.filter((one) => rule.kind === "pattern" && matchesPattern(rule, one));
    return found.length > 0 ? patternFiring(close, found) : null;
  };
}
