import { inArray, lte } from "drizzle-orm";
import { contactMessages, contactReplies } from "~db/schema/audience";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";

export function purgeContactMessages({ db }: Runtime, cutoffMs: number): Write[] {
  const isOld = lte(contactMessages.createdAtMs, cutoffMs);
  const oldIds = db.select({ id: contactMessages.id }).from(contactMessages).where(isOld);
  return [
    db.delete(contactReplies).where(inArray(contactReplies.messageId, oldIds)),
    db.delete(contactMessages).where(isOld),
  ];
}
