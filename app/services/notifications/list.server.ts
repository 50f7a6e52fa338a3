import { desc, eq } from "drizzle-orm";
import * as z from "zod";
import { notifications } from "~db/schema/members";
import { defineService } from "../define.server";
import { pageField, readPage } from "../paging";
import { OWN_ACCOUNT } from "../policy.server";

export const listNotifications = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ page: pageField }),
  run({ db, actor }, { page }) {
    const { id, userId, title, body, path, createdAtMs, readAtMs } = notifications;
    const own = db
      .select({ id, title, body, path, createdAtMs, readAtMs })
      .from(notifications)
      .where(eq(userId, actor.id));
    return readPage(own.orderBy(desc(id)), page);
  },
});
