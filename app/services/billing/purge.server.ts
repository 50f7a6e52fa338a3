import { and, isNull, lte } from "drizzle-orm";
import type { RETENTION_DAYS } from "~/domain/retention";
import { contractRequests, stripeEvents } from "~db/schema/billing";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";

export function purgeBilling(
  { db }: Runtime,
  cutoff: (kept: keyof typeof RETENTION_DAYS) => number,
): Write[] {
  const { confirmedAtMs, requestedAtMs } = contractRequests;
  return [
    db.delete(stripeEvents).where(lte(stripeEvents.receivedAtMs, cutoff("stripeEvent"))),
    db.delete(contractRequests).where(lte(requestedAtMs, cutoff("contractRequest"))),
    db
      .delete(contractRequests)
      .where(and(isNull(confirmedAtMs), lte(requestedAtMs, cutoff("unconfirmedRequest")))),
  ];
}
