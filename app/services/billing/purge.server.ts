import { and, isNull, lte } from "drizzle-orm";
import type { RETENTION_DAYS } from "~/domain/retention";
import { contractRequests, stripeEvents } from "~db/schema/billing";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";

export function purgeBilling(
  { db }: Runtime,
  cutoff: (kept: keyof typeof RETENTION_DAYS) => number,
): Record<"stripeEvent" | "contractRequest" | "unconfirmedRequest", Write[]> {
  const { confirmedAtMs, requestedAtMs } = contractRequests;
  const isUnconfirmed = and(
    isNull(confirmedAtMs),
    lte(requestedAtMs, cutoff("unconfirmedRequest")),
  );
  return {
    stripeEvent: [
      db.delete(stripeEvents).where(lte(stripeEvents.receivedAtMs, cutoff("stripeEvent"))),
    ],
    contractRequest: [
      db.delete(contractRequests).where(lte(requestedAtMs, cutoff("contractRequest"))),
    ],
    unconfirmedRequest: [db.delete(contractRequests).where(isUnconfirmed)],
  };
}
