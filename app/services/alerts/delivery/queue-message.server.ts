import { type Channel, MESSAGE_LIFE_MS } from "~/domain/alerts/delivery";
import type { Statement } from "~db/client";
import { alertMessages } from "~db/schema/alerts";
import type { Write } from "../../commit.server";
import type { Runtime } from "../../context.server";

export type Message = typeof alertMessages.$inferSelect;

export function insertMessage(
  { db, nowMs }: Runtime,
  message: Pick<Message, "id" | "firingId" | "channel">,
): Statement {
  const timing = { dueAtMs: nowMs, expiresAtMs: nowMs + MESSAGE_LIFE_MS };
  return db.insert(alertMessages).values({ ...message, ...timing, status: "pending" });
}

/** For the batch that stores the firing. */
export function queueMessage(runtime: Runtime, firingId: string, channel: Channel): Write {
  const id = crypto.randomUUID();
  return {
    statement: insertMessage(runtime, { id, firingId, channel }),
    job: { kind: "send-alert", id },
  };
}
