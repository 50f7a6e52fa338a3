import { eq } from "drizzle-orm";
import type { MailContent } from "~/copy/mail/layout";
import { contactReplyMail, TICKET_MAILS, ticketWaitingMail } from "~/copy/mail/support";
import { inboxPath, ticketPath } from "~/domain/support/requests";
import { users } from "~db/schema/accounts";
import { contactMessages, contactReplies } from "~db/schema/audience";
import type { Letter } from "~db/schema/outbox";
import { supportTickets } from "~db/schema/support";
import type { Context } from "../context.server";

type Mail = { to: string; content: MailContent };

export async function composeTicketMail(
  { db, config, settings }: Context,
  { notice, ticketId }: Extract<Letter, { kind: "ticket" }>,
): Promise<Mail | null> {
  const [found] = await db
    .select({ ticket: supportTickets, email: users.email })
    .from(supportTickets)
    .innerJoin(users, eq(users.id, supportTickets.userId))
    .where(eq(supportTickets.id, ticketId));
  if (!found) return null;
  const { subject, status, isPriority } = found.ticket;

  if (notice !== "waiting") {
    const url = config.appUrl + ticketPath(ticketId);
    return { to: found.email, content: TICKET_MAILS[notice](subject, url) };
  }
  const to = settings.company.supportEmail;
  const url = config.appUrl + inboxPath("ticket", ticketId);
  return to && status === "open" ? { to, content: ticketWaitingMail(isPriority, url) } : null;
}

export async function composeContactReply(
  { db, config }: Context,
  replyId: string,
): Promise<Mail | null> {
  const [found] = await db
    .select({
      to: contactMessages.email,
      subject: contactMessages.subject,
      body: contactReplies.body,
    })
    .from(contactReplies)
    .innerJoin(contactMessages, eq(contactMessages.id, contactReplies.messageId))
    .where(eq(contactReplies.id, replyId));
  if (!found) return null;
  const { to, subject, body } = found;
  return { to, content: contactReplyMail(subject, body, `${config.appUrl}/contact`) };
}
