import { eq, sql } from "drizzle-orm";
import type { NotificationContent } from "~/copy/notifications";
import { userRoles } from "~db/schema/accounts";
import { notifications } from "~db/schema/members";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";

/** A line under the header's bell, for the batch that causes it. */
export function notify(
  { db, nowMs }: Runtime,
  userId: string,
  content: NotificationContent,
): Write {
  return db.insert(notifications).values({ userId, ...content, createdAtMs: nowMs });
}

export function notifyAdmins({ db, nowMs }: Runtime, content: NotificationContent): Write {
  const onePerAdmin = db
    .select({
      id: sql`null`.as("id"),
      userId: userRoles.userId,
      title: sql`${content.title}`.as("title"),
      body: sql`${content.body}`.as("body"),
      path: sql`${content.path}`.as("path"),
      createdAtMs: sql`${nowMs}`.as("created_at_ms"),
      readAtMs: sql`null`.as("read_at_ms"),
    })
    .from(userRoles)
    .where(eq(userRoles.role, "admin"));
  return db.insert(notifications).select(onePerAdmin);
}
