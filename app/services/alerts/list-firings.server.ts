import { and, eq, isNotNull } from "drizzle-orm";
import { alertFirings } from "~db/schema/alerts";
import { defineService } from "../define.server";
import { isUnread, timelineQuery, toTimelinePage } from "../timeline.server";
import { READ_ALERTS } from "./create.server";

/** Breached risk limits are among them; a channel's test messages are not. */
export const listFirings = defineService({
  policy: READ_ALERTS,
  input: timelineQuery,
  async run({ db, actor }, query) {
    const { id, userId, alertId, firedAtMs } = alertFirings;
    const rows = await db
      .select()
      .from(alertFirings)
      .where(and(eq(userId, actor.id), isNotNull(alertId), isUnread(query, firedAtMs, id)))
      .orderBy(firedAtMs, id)
      .limit(query.limit + 1);
    return toTimelinePage(rows, query.limit, (row) => row.firedAtMs);
  },
});
