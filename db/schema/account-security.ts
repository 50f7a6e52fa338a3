import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { SIGN_IN_FAILURES } from "~/domain/accounts/sign-in-failures";
import { users } from "./accounts";

export const twoFactors = sqliteTable("two_factors", {
  userId: text()
    .primaryKey()
    .references(() => users.id),
  /** Encrypted. */
  secret: text().notNull(),
  /** Null until a first code shows that the member's app holds the secret. */
  enabledAtMs: integer(),
  /** The time step of the last code accepted. No code of that step or before works again. */
  lastStep: integer().notNull().default(0),
});

/** A code is deleted when it is used. */
export const recoveryCodes = sqliteTable(
  "recovery_codes",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    hash: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.hash] })],
);

/** Outlives the change for as long as the mail to the old address may be retried. */
export const emailChanges = sqliteTable(
  "email_changes",
  {
    id: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    oldEmail: text().notNull(),
    newEmail: text().notNull(),
    tokenHash: text().notNull().unique(),
    status: text({ enum: ["pending", "done", "cancelled"] }).notNull(),
    expiresAtMs: integer().notNull(),
  },
  (table) => [
    index("email_changes_by_user").on(table.userId),
    index("email_changes_by_expiry").on(table.expiresAtMs),
  ],
);

/** Apart from the audit log, which strangers must not be able to fill for a year. */
export const failedSignIns = sqliteTable(
  "failed_sign_ins",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    /** Null for an address without an account, which is not kept. */
    userId: text(),
    cause: text({ enum: SIGN_IN_FAILURES }).notNull(),
    atMs: integer().notNull(),
  },
  (table) => [
    index("failed_sign_ins_by_user").on(table.userId),
    index("failed_sign_ins_by_time").on(table.atMs),
  ],
);
