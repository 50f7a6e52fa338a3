import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { LOSS_KINDS } from "~/domain/billing/amounts";
import { INVOICE_STATES, SUBSCRIPTION_STATES } from "~/domain/billing/records";
import { REQUEST_KINDS, REQUEST_OUTCOMES } from "~/domain/billing/requests";
import { PLAN_IDS } from "~/domain/plans";
import { users } from "./accounts";

// The books outlive an account, so `userId` is no foreign key in them. Text ids are Stripe's.

export const billingCustomers = sqliteTable(
  "billing_customers",
  {
    id: text().primaryKey(),
    userId: text().notNull().unique(),
    /** The last Checkout opened. It is closed before another opens, so that none pays twice. */
    checkoutId: text(),
    /** Each reading of Stripe takes the next ticket, and never overwrites a later one's work. */
    lastTicket: integer().notNull().default(0),
    appliedTicket: integer().notNull().default(0),
    syncDueAtMs: integer().notNull(),
  },
  (table) => [index("billing_customers_by_due").on(table.syncDueAtMs)],
);

export const billingSubscriptions = sqliteTable(
  "billing_subscriptions",
  {
    id: text().primaryKey(),
    userId: text().notNull(),
    itemId: text().notNull(),
    plan: text({ enum: PLAN_IDS }).notNull(),
    priceCents: integer().notNull(),
    state: text({ enum: SUBSCRIPTION_STATES }).notNull(),
    startedAtMs: integer().notNull(),
    periodStartMs: integer().notNull(),
    periodEndMs: integer().notNull(),
    endsAtMs: integer(),
  },
  (table) => [index("billing_subscriptions_by_user").on(table.userId)],
);

export const billingInvoices = sqliteTable(
  "billing_invoices",
  {
    id: text().primaryKey(),
    userId: text().notNull(),
    subscriptionId: text(),
    number: text(),
    state: text({ enum: INVOICE_STATES }).notNull(),
    totalCents: integer().notNull(),
    paidCents: integer().notNull(),
    paidTaxCents: integer().notNull(),
    refundedCents: integer().notNull(),
    disputedCents: integer().notNull(),
    hasFailed: integer({ mode: "boolean" }).notNull(),
    createdAtMs: integer().notNull(),
    paidAtMs: integer(),
    url: text(),
    /** Set once, when a referred member's payment is first seen: a later rate changes nothing. */
    commissionRateBps: integer(),
  },
  (table) => [
    index("billing_invoices_by_user").on(table.userId, table.createdAtMs),
    index("billing_invoices_by_payment").on(table.paidAtMs),
    index("billing_invoices_by_failure").on(table.hasFailed, table.createdAtMs),
  ],
);

/** Each change in what was refunded or disputed, on the day it was learnt. */
export const billingLosses = sqliteTable(
  "billing_losses",
  {
    id: integer().primaryKey(),
    invoiceId: text().notNull(),
    kind: text({ enum: LOSS_KINDS }).notNull(),
    amountCents: integer().notNull(),
    taxCents: integer().notNull(),
    atMs: integer().notNull(),
  },
  (table) => [index("billing_losses_by_time").on(table.atMs)],
);

export const recurringMoves = sqliteTable(
  "recurring_moves",
  {
    id: integer().primaryKey(),
    subscriptionId: text().notNull(),
    atMs: integer().notNull(),
    deltaCents: integer().notNull(),
    deltaPayers: integer().notNull(),
  },
  (table) => [index("recurring_moves_by_subscription").on(table.subscriptionId)],
);

/** A keyed hash of Stripe's fingerprint of each card that paid, to notice a self-referral. */
export const billingCards = sqliteTable(
  "billing_cards",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    cardHash: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.cardHash] }),
    index("billing_cards_by_hash").on(table.cardHash),
  ],
);

export const stripeEvents = sqliteTable(
  "stripe_events",
  { id: text().primaryKey(), receivedAtMs: integer().notNull() },
  (table) => [index("stripe_events_by_time").on(table.receivedAtMs)],
);

/** A notice to end a contract. It is stored first, and carried out at Stripe until that works. */
export const contractRequests = sqliteTable(
  "contract_requests",
  {
    id: text().primaryKey(),
    kind: text({ enum: REQUEST_KINDS }).notNull(),
    /** Null when no account has the address that was typed. */
    userId: text(),
    /** As typed. An erasure has neither. */
    name: text(),
    email: text(),
    requestedAtMs: integer().notNull(),
    /** When the account's owner was shown to be the author: by a session, or by the mailed link. */
    confirmedAtMs: integer(),
    /** Set from the confirmation until there is an outcome. */
    dueAtMs: integer(),
    outcome: text({ enum: REQUEST_OUTCOMES }),
    endsAtMs: integer(),
    refundedCents: integer().notNull().default(0),
  },
  (table) => [
    index("contract_requests_by_user").on(table.userId),
    index("contract_requests_by_due").on(table.dueAtMs),
    index("contract_requests_by_time").on(table.requestedAtMs),
    index("contract_requests_by_confirmation").on(table.confirmedAtMs, table.requestedAtMs),
  ],
);
