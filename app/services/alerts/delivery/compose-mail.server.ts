import { and, eq, gte } from "drizzle-orm";
import { alertMail } from "~/copy/alerts/firings";
import type { MailContent } from "~/copy/mail/layout";
import { users } from "~db/schema/accounts";
import { alertFirings, alertMessages } from "~db/schema/alerts";
import type { Runtime } from "../../context.server";

/** Null once the message has expired: the outbox would go on trying for days. */
export async function composeAlertMail(
  { db, nowMs, config }: Runtime,
  messageId: string,
): Promise<{ to: string; content: MailContent } | null> {
  const [found] = await db
    .select({ to: users.email, firing: alertFirings })
    .from(alertMessages)
    .innerJoin(alertFirings, eq(alertFirings.id, alertMessages.firingId))
    .innerJoin(users, eq(users.id, alertFirings.userId))
    .where(and(eq(alertMessages.id, messageId), gte(alertMessages.expiresAtMs, nowMs)));
  return found ? { to: found.to, content: alertMail(found.firing, config.appUrl) } : null;
}
