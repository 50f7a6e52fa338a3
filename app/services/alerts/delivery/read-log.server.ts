import { desc, eq, inArray, sql } from "drizzle-orm";
import * as z from "zod";
import { httpStatusIn, type MessageStatus } from "~/domain/alerts/delivery";
import { alertFirings, alertMessages } from "~db/schema/alerts";
import { outbox } from "~db/schema/outbox";
import { defineService } from "../../define.server";
import { PAGE_SIZE, pageField, toPage } from "../../paging";
import { OWN_ACCOUNT } from "../../policy.server";
import type { Message } from "./queue-message.server";

export type LoggedMessage = Pick<
  Message,
  "channel" | "cause" | "httpStatus" | "attempts" | "dueAtMs"
> & { status: Exclude<MessageStatus, "in-outbox"> };

type Mail = typeof outbox.$inferSelect;

export const readAlertLog = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ page: pageField }),
  async run({ db, actor }, { page }) {
    const { id, userId, alertId, title, body, path, firedAtMs } = alertFirings;
    const onPage = db
      .select({ id, alertId, title, body, path, firedAtMs })
      .from(alertFirings)
      .where(eq(userId, actor.id))
      .orderBy(desc(firedAtMs), sql`rowid desc`)
      .limit(PAGE_SIZE + 1)
      .offset((page - 1) * PAGE_SIZE);
    const idsOnPage = db.select({ id: sql`id` }).from(onPage.as("on_page"));
    const isOnPage = inArray(alertMessages.firingId, idsOnPage);
    const messageIds = db.select({ id: alertMessages.id }).from(alertMessages).where(isOnPage);
    const [firings, messages, mails] = await db.batch([
      onPage,
      db.select().from(alertMessages).where(isOnPage).orderBy(alertMessages.channel),
      db.select().from(outbox).where(inArray(outbox.id, messageIds)),
    ]);

    const mailById = new Map(mails.map((mail) => [mail.id, mail]));
    const items = firings.map(({ alertId, ...firing }) => ({
      ...firing,
      isTest: alertId === null,
      messages: messages
        .filter(({ firingId }) => firingId === firing.id)
        .map((message) => toLogged(message, mailById.get(message.id))),
    }));
    return toPage(items, page);
  },
});

function toLogged(message: Message, mail: Mail | undefined): LoggedMessage {
  const { channel, status, cause, httpStatus, attempts, dueAtMs } = message;
  if (mail) return { channel, ...stateOfMail(mail) };
  const shown = status === "in-outbox" ? "pending" : status;
  return { channel, status: shown, cause, httpStatus, attempts, dueAtMs };
}

function stateOfMail(mail: Mail): Omit<LoggedMessage, "channel"> {
  const { status, attempts, lastError, dueAtMs } = mail;
  const httpStatus = httpStatusIn(lastError ?? "");
  const transient = httpStatus === 429 ? "rate-limited" : "unreachable";
  const cause = status === "failed" ? "message-refused" : transient;
  return {
    status: status === "cancelled" ? "expired" : status,
    cause: lastError ? cause : null,
    httpStatus,
    attempts,
    dueAtMs: status === "pending" ? dueAtMs : null,
  };
}
