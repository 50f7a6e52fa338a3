import { and, inArray, lte, type SQL, sql } from "drizzle-orm";
import { EVENT_LIFE_MS } from "~/domain/alerts/alert";
import type { AlertEvent } from "~/domain/alerts/events";
import { baseOf } from "~/domain/markets/symbol";
import { alertEvents, alerts } from "~db/schema/alerts";
import type { Context } from "../../context.server";
import { defineService } from "../../define.server";
import { noInput } from "../../fields";
import { readPriceKind } from "../../markets/price-kind.server";
import { holdsMarket } from "../../plan-holders.server";
import { slicesOf } from "../../slices";
import { listOf } from "../../sql.server";
import { hasCooledDown, selectCandidates } from "./candidates.server";
import { fire } from "./fire.server";
import { judgeOf } from "./judge.server";
import { findListeners } from "./listeners.server";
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
  if (events.length === 0) return;
  const listeners = await findListeners(
    ctx,
    events.map(({ event }) => event),
  );
  const arePricesSimulated = (await readPriceKind(ctx, {})) === "simulated";

  for (const [i, noted] of events.entries()) {
    const { key: eventKey, event, atMs } = noted;
    const occasion = {
      eventKey,
      atMs,
      subject: subjectOf(event),
      isSimulated: event.kind === "news" ? event.origin === "simulation" : arePricesSimulated,
    };
    // Most members watch bitcoin: all of its alerts would not fit in one response.
    for (const ids of slicesOf(listeners[i] ?? [])) {
      const candidates = await selectCandidates(ctx, isReady(ctx, noted, ids));
      if (candidates.length === 0) continue;
      const judge = await judgeOf(ctx, noted);
      const firings = candidates.flatMap((alert) => {
        const content = judge(alert.rule);
        return content ? { alert, content, ...occasion } : [];
      });
      await fire(ctx, firings);
    }
  }
}

function isReady(ctx: Context, { event, atMs }: NotedEvent, ids: string[]): SQL | undefined {
  return and(
    inArray(alerts.id, listOf(ids)),
    lte(alerts.armedAtMs, atMs),
    event.kind === "news" ? undefined : holdsMarket(ctx, alerts.userId, subjectOf(event)),
    hasCooledDown(ctx, subjectOf(event), atMs),
  );
}

function subjectOf(event: AlertEvent): string {
  return event.kind === "news" ? "news" : baseOf(event.symbol);
}
