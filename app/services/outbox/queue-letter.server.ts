import { type Letter, outbox } from "~db/schema/outbox";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";

/** The outbox row of a mail, for the batch that causes the mail. */
export function queueLetter(
  { db, nowMs }: Runtime,
  letter: Letter,
  id: string = crypto.randomUUID(),
): Write {
  const row = { id, letter, dueAtMs: nowMs, createdAtMs: nowMs };
  return {
    statement: db.insert(outbox).values({ ...row, status: "pending" }),
    job: { kind: "send-mail", id },
  };
}
