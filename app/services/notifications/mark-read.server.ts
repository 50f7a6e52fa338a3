import { and, eq, isNull, lte } from "drizzle-orm";
import * as z from "zod";
import { notifications } from "~db/schema/members";
import { defineService } from "../define.server";
import { OWN_ACCOUNT } from "../policy.server";

/** Up to the newest one that was on screen: one that has arrived since stays unread. */
export const markNotificationsRead = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ upTo: z.number().int() }),
  async run({ db, actor, nowMs }, { upTo }) {
    const { id, userId, readAtMs } = notifications;
    await db
      .update(notifications)
      .set({ readAtMs: nowMs })
      .where(and(eq(userId, actor.id), isNull(readAtMs), lte(id, upTo)));
  },
});
