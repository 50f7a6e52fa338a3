import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { ENTRY_KINDS } from "~/domain/affiliate/commission";
import { DECISIONS, SUSPICIONS } from "~/domain/affiliate/self-referral";
import { users } from "./accounts";

export const affiliateAccounts = sqliteTable("affiliate_accounts", {
  userId: text()
    .primaryKey()
    .references(() => users.id),
  /** In place of the programme's rate. */
  rateBps: integer(),
  payeeName: text(),
  encryptedIban: text(),
});

// From here on `userId` is the affiliate, and no foreign key: the books outlive an account.

/** A referred member who has paid, known by their Stripe customer alone. */
export const affiliatePayers = sqliteTable(
  "affiliate_payers",
  {
    customerId: text().primaryKey(),
    userId: text().notNull(),
    code: text().notNull(),
    firstPaidAtMs: integer().notNull(),
    suspicion: text({ enum: SUSPICIONS }),
    decision: text({ enum: DECISIONS }),
  },
  (table) => [
    index("affiliate_payers_by_user").on(table.userId),
    index("affiliate_payers_by_suspicion").on(table.suspicion),
  ],
);

/** An amount is never changed or deleted: another entry reverses it. */
export const commissionEntries = sqliteTable(
  "commission_entries",
  {
    id: integer().primaryKey(),
    userId: text().notNull(),
    invoiceId: text().notNull(),
    kind: text({ enum: ENTRY_KINDS }).notNull(),
    amountCents: integer().notNull(),
    /** The invoice's payment before VAT. */
    baseCents: integer().notNull(),
    rateBps: integer().notNull(),
    createdAtMs: integer().notNull(),
    /** The same for all entries of an invoice, so that a reversal never waits longer than its cause. */
    payableAtMs: integer().notNull(),
    batchId: integer(),
  },
  (table) => [
    index("commission_entries_by_user").on(table.userId, table.createdAtMs),
    index("commission_entries_by_time").on(table.createdAtMs),
    index("commission_entries_by_invoice").on(table.invoiceId),
    index("commission_entries_by_batch").on(table.batchId, table.payableAtMs),
  ],
);

export const payoutBatches = sqliteTable("payout_batches", {
  /** Never reused: a cancelled batch's number may be on a file somewhere. */
  id: integer().primaryKey({ autoIncrement: true }),
  createdAtMs: integer().notNull(),
  paidAtMs: integer(),
});
