import { and, eq, exists, inArray, lte, ne, or, type SQL, sql } from "drizzle-orm";
import { EVENT_LIFE_MS, EVERYTHING, WATCHLIST } from "~/domain/alerts/alert";
import type { AlertEvent } from "~/domain/alerts/events";
import { baseOf } from "~/domain/markets/symbol";
import { alertEvents, alerts } from "~db/schema/alerts";
import { watchlist } from "~db/schema/members";
import type { Context } from "../../context.server";
import { defineService } from "../../define.server";
import { noInput } from "../../fields";
import { readPriceKind } from "../../markets/price-kind.server";
import { holdsMarket } from "../../plan-holders.server";
import { hasCooledDown, ownerHasPlan, selectCandidates } from "./candidates.server";
import { fire } from "./fire.server";
import { judgeOf } from "./judge.server";
import type { NotedEvent } from "./note-events.server";

const EVENTS_PER_GROUP = 50;
/** Three timeframes of every market close at midnight, and fit in one job. */
const MAX_GROUPS = 20;

/** An event is deleted after its firings are stored: a job cut short is simply done again. */
export const checkEventAlerts = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx) {
    const { db, nowMs } = ctx;
    for (let group = 0; group < MAX_GROUPS; group++) {
      const events = await db
        .select()
        .from(alertEvents)
        .orderBy(sql`rowid`)
        .limit(EVENTS_PER_GROUP);
      if (events.length === 0) return;
      const fresh = events.filter(({ atMs }) => nowMs - atMs <= EVENT_LIFE_MS);
      await checkGroup(ctx, fresh);
      const keys = events.map(({ key }) => key);
      await db.delete(alertEvents).where(inArray(alertEvents.key, keys));
    }
  },
});

async function checkGroup(ctx: Context, events: NotedEvent[]): Promise<void> {
  const [first, ...rest] = events.map((noted) => selectCandidates(ctx, listensTo(ctx, noted)));
  if (!first) return;
  const listeners = await ctx.db.batch([first, ...rest]);
  const arePricesSimulated = (await readPriceKind(ctx, {})) === "simulated";

  for (const [i, noted] of events.entries()) {
    const candidates = listeners[i] ?? [];
    if (candidates.length === 0) continue;
    const { key: eventKey, event, atMs } = noted;
    const occasion = {
      eventKey,
      atMs,
      subject: subjectOf(event),
      isSimulated: event.kind === "news" ? event.origin === "simulation" : arePricesSimulated,
    };
    const judge = await judgeOf(ctx, noted);
    const firings = candidates.flatMap((alert) => {
      const content = judge(alert.rule);
      return content ? { alert, content, ...occasion } : [];
    });
    await fire(ctx, firings);
  }
}

function listensTo(ctx: Context, { event, atMs }: NotedEvent): SQL | undefined {
  const assets = event.kind === "news" ? event.assets : [subjectOf(event)];
  const targets = event.kind === "news" ? [...assets, EVERYTHING] : [event.symbol];
  const isWatched = and(eq(watchlist.userId, alerts.userId), inArray(watchlist.asset, assets));
  return and(
    eq(alerts.status, "active"),
    eq(alerts.topic, event.kind === "candle" ? event.timeframe : event.kind),
    inArray(alerts.target, [...targets, WATCHLIST]),
    or(ne(alerts.target, WATCHLIST), exists(ctx.db.select().from(watchlist).where(isWatched))),
    lte(alerts.armedAtMs, atMs),
    event.kind === "news" ? ownerHasPlan(ctx) : holdsMarket(ctx, alerts.userId, subjectOf(event)),
    hasCooledDown(ctx, subjectOf(event), atMs),
  );
}

function subjectOf(event: AlertEvent): string {
  return event.kind === "news" ? "news" : baseOf(event.symbol);
}
