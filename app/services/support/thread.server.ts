import { and, eq, exists, type SQL, sql } from "drizzle-orm";
import { SUPPORT } from "~/copy/support";
import { MAX_THREAD_MESSAGES, type RequestStatus } from "~/domain/support/requests";
import type { Query } from "~db/client";
import { supportMessages, supportTickets } from "~db/schema/support";
import { guard, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { Refusal } from "../refusal";

export type ThreadMessage = Omit<typeof supportMessages.$inferSelect, "ticketId">;

export function unknownRequest(): Refusal {
  return new Refusal("not_found", SUPPORT.unknownRequest);
}

export function selectThread({ db }: Runtime, ticketId: string): Query<ThreadMessage[]> {
  const { id, isFromStaff, body, createdAtMs } = supportMessages;
  return db
    .select({ id, isFromStaff, body, createdAtMs })
    .from(supportMessages)
    .where(eq(supportMessages.ticketId, ticketId))
    .orderBy(createdAtMs, sql`rowid`);
}

export function requireTicket(runtime: Runtime, id: string, belongs?: SQL): Write {
  const found = runtime.db
    .select()
    .from(supportTickets)
    .where(and(eq(supportTickets.id, id), belongs));
  return guard(runtime, exists(found), unknownRequest());
}

/** After the insertion of a message. */
export function requireRoom(runtime: Runtime, ticketId: string): Write {
  const length = runtime.db.$count(supportMessages, eq(supportMessages.ticketId, ticketId));
  const refusal = new Refusal("conflict", SUPPORT.threadFull);
  return guard(runtime, sql`${length} <= ${MAX_THREAD_MESSAGES}`, refusal);
}

export function moveTicket(
  { db, nowMs }: Runtime,
  id: string,
  status: RequestStatus,
  isPriority?: boolean,
): Write {
  const sinceMs = sql`iif(${supportTickets.status} = ${status}, ${supportTickets.sinceMs}, ${nowMs})`;
  return db
    .update(supportTickets)
    .set({ status, sinceMs, isPriority })
    .where(eq(supportTickets.id, id));
}
