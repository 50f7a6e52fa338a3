import { desc, eq, sql } from "drizzle-orm";
import * as z from "zod";
import { ERRORS } from "~/copy/errors";
import type { Announcement } from "~/domain/support/announcements";
import type { Database, Query } from "~db/client";
import { preferences } from "~db/schema/members";
import { announcements } from "~db/schema/support";
import { defineService } from "../define.server";
import { OWN_ACCOUNT } from "../policy.server";

const isPublished = eq(announcements.status, "published");

/** For the batch that reads the session. */
export function selectPublished(db: Database): Query<Announcement[]> {
  const { id, title, body, createdAtMs } = announcements;
  return db
    .select({ id, title, body })
    .from(announcements)
    .where(isPublished)
    .orderBy(desc(createdAtMs));
}

/** The member's list is rebuilt from what is published, so it never grows beyond that. */
export const dismissAnnouncement = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ id: z.string(ERRORS.unreadableForm) }),
  async run({ db, actor }, { id }) {
    const dismissedAnnouncements = sql`(
      select json_group_array(${announcements.id}) from ${announcements}
      where ${isPublished} and (
        ${announcements.id} = ${id}
        or ${announcements.id} in (select value from json_each(${preferences.dismissedAnnouncements}))
      )
    )`;
    await db
      .update(preferences)
      .set({ dismissedAnnouncements })
      .where(eq(preferences.userId, actor.id));
  },
});
