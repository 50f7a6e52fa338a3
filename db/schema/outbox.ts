import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** A billing letter is about a member, a subscription, an invoice or a request, in that order. */
export type BillingNotice =
  "trial-ending" | "subscribed" | "ended" | "payment-failed" | "request-received" | "request-done";

/** What to write, never the text or the address: both are found when the mail is sent. */
export type Letter =
  | { kind: "confirm-email" | "reset-password" | "password-changed"; userId: string }
  | { kind: "two-factors"; userId: string; isOn: boolean }
  | { kind: "email-change"; step: "link" | "asked" | "done"; userId: string; changeId: string }
  | { kind: "billing"; notice: BillingNotice; aboutId: string }
  | { kind: "brief"; userId: string; day: string }
  | { kind: "ticket"; notice: "answered" | "closed"; ticketId: string; userId: string }
  | { kind: "ticket"; notice: "waiting"; ticketId: string }
  | { kind: "contact-reply"; replyId: string }
  | { kind: "campaign-test"; campaignId: string; userId: string }
  | { kind: "newsletter-welcome"; subscriberId: string }
  | { kind: "alert"; messageId: string };

export const outbox = sqliteTable(
  "outbox",
  {
    id: text().primaryKey(),
    letter: text({ mode: "json" }).$type<Letter>().notNull(),
    status: text({ enum: ["pending", "sent", "failed", "cancelled"] }).notNull(),
    attempts: integer().notNull().default(0),
    dueAtMs: integer().notNull(),
    lastError: text(),
    createdAtMs: integer().notNull(),
  },
  (table) => [
    index("outbox_by_status").on(table.status, table.dueAtMs),
    index("outbox_by_user").on(sql`letter ->> 'userId'`),
  ],
);
