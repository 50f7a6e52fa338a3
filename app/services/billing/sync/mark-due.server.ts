import { type SQL, sql } from "drizzle-orm";
import type { Statement } from "~db/client";
import { billingCustomers } from "~db/schema/billing";
import type { Runtime } from "../../context.server";

/** Has the sweep read these customers again. The ticket keeps a reading under way from undoing it. */
export function markDue({ db, nowMs }: Runtime, which: SQL | undefined): Statement {
  return db
    .update(billingCustomers)
    .set({ lastTicket: sql`${billingCustomers.lastTicket} + 1`, syncDueAtMs: nowMs })
    .where(which);
}
