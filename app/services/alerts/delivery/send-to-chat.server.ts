import { and, eq, exists } from "drizzle-orm";
import { chatText } from "~/copy/alerts/firings";
import { channelOffNotice } from "~/copy/alerts/messages";
import type { NotificationContent } from "~/copy/notifications";
import {
  causeOfRejection,
  httpStatusIn,
  type MessageCause,
  retryPauseMs,
} from "~/domain/alerts/delivery";
import { decrypt } from "~/platform/encryption.server";
import type { Delivery } from "~/platform/mail/message";
import { sendToDiscord } from "~/platform/messaging/discord.server";
import { sendToTelegram } from "~/platform/messaging/telegram.server";
import { alertChannels } from "~db/schema/alerts";
import { commitUnless, guard, type Write } from "../../commit.server";
import type { Runtime } from "../../context.server";
import { notify } from "../../notifications/notify.server";
import { Refusal } from "../../refusal";
import { type Connection, isChannelOf } from "../channels/connections.server";
import type { Message } from "./queue-message.server";

/** A message's next state, and what must be written with it. */
export type Progress = { next: Partial<Message>; writes?: Write[] };

export async function sendToChat(
  runtime: Runtime,
  message: Message,
  content: NotificationContent,
  connection: Connection | null,
): Promise<Progress> {
  const { config, nowMs } = runtime;
  if (!connection?.address) return { next: failed("not-connected") };
  if (connection.notBeforeMs > nowMs) return { next: waiting(connection.notBeforeMs) };
  const address = decrypt(config.secret, connection.userId, connection.address);
  if (!address) return { next: failed("not-connected") };

  const text = chatText(content, config.appUrl);
  const botToken = config.telegramBotToken;
  const delivery =
    connection.channel === "discord"
      ? await sendToDiscord(address, text)
      : botToken && (await sendToTelegram({ botToken, chatId: address }, text));
  if (!delivery) return { next: failed("bot-unusable") };
  return settle(runtime, message.attempts + 1, delivery, connection);
}

async function settle(
  runtime: Runtime,
  attempts: number,
  delivery: Delivery,
  connection: Connection,
): Promise<Progress> {
  const { db, nowMs } = runtime;
  if (delivery.outcome === "sent") {
    return { next: { status: "sent", dueAtMs: null, cause: null, httpStatus: null, attempts } };
  }
  const answer = { attempts, httpStatus: httpStatusIn(delivery.reason) };
  if (delivery.outcome === "failed") {
    const dueAtMs = nowMs + retryPauseMs(attempts);
    return { next: { status: "pending", cause: "unreachable", dueAtMs, ...answer } };
  }
  if (delivery.outcome === "limited") {
    // Counted from the answer, and for every message to that address.
    const notBeforeMs = Math.max(nowMs, Date.now()) + delivery.retryAfterMs;
    return {
      next: { ...waiting(notBeforeMs), ...answer },
      writes: [db.update(alertChannels).set({ notBeforeMs }).where(isChannelOf(connection))],
    };
  }
  const cause = causeOfRejection(connection.channel, answer.httpStatus);
  if (cause === "address-refused") await switchOff(runtime, connection);
  return { next: { ...failed(cause), ...answer } };
}

/** Once, however many messages were refused together, and never to an address saved since. */
async function switchOff(runtime: Runtime, connection: Connection): Promise<void> {
  const { db } = runtime;
  const isSame = and(isChannelOf(connection), eq(alertChannels.address, connection.address ?? ""));
  const changed = new Refusal("conflict", "changed");
  await commitUnless(runtime, changed, [
    guard(runtime, exists(db.select().from(alertChannels).where(isSame)), changed),
    db.update(alertChannels).set({ address: null }).where(isSame),
    notify(runtime, connection.userId, channelOffNotice(connection.channel)),
  ]);
}

function failed(cause: MessageCause): Partial<Message> {
  return { status: "failed", cause, dueAtMs: null };
}

function waiting(dueAtMs: number): Partial<Message> {
  return { status: "pending", cause: "rate-limited", dueAtMs };
}
