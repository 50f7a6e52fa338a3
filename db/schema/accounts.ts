import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { OnboardingChoices } from "~/domain/accounts/onboarding";
import { ROLES } from "~/domain/accounts/roles";

/** What a sign-up leaves for the confirmation, which may come from another device. */
export interface PendingSignUp {
  browserHash: string;
  displayName: string | null;
  choices: OnboardingChoices | null;
}

export const users = sqliteTable(
  "users",
  {
    id: text().primaryKey(),
    email: text().notNull().unique(),
    passwordHash: text().notNull(),
    pendingSignUp: text({ mode: "json" }).$type<PendingSignUp>(),
    createdAtMs: integer().notNull(),
    confirmedAtMs: integer(),
    suspendedAtMs: integer(),
    /** Set on a demonstration account, which is then erased. */
    demoEndsAtMs: integer(),
  },
  (table) => [
    index("users_by_demo_end").on(table.demoEndsAtMs).where(sql`demo_ends_at_ms is not null`),
    index("users_suspended").on(table.createdAtMs).where(sql`suspended_at_ms is not null`),
    index("users_by_creation").on(table.createdAtMs),
    index("users_by_confirmation").on(table.confirmedAtMs, table.createdAtMs),
  ],
);

export const profiles = sqliteTable("profiles", {
  id: text()
    .primaryKey()
    .references(() => users.id),
  firstName: text(),
  lastName: text(),
  displayName: text(),
});

export const userRoles = sqliteTable(
  "user_roles",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    role: text({ enum: ROLES }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.role] }),
    index("user_roles_by_role").on(table.role),
  ],
);

/** The first two accounts ever confirmed. No foreign key: deleting one must not free its seat. */
export const foundingSeats = sqliteTable("founding_seats", {
  userId: text().primaryKey(),
});

export const sessions = sqliteTable(
  "sessions",
  {
    idHash: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    /** A browser and a system, such as « Firefox sur Linux »: never the whole `User-Agent`. */
    device: text(),
    createdAtMs: integer().notNull(),
    lastUsedAtMs: integer(),
    expiresAtMs: integer().notNull(),
  },
  (table) => [
    index("sessions_by_user").on(table.userId),
    index("sessions_by_expiry").on(table.expiresAtMs),
  ],
);

/** A spent token is kept for a while, so that a retried mail cannot bring it back. */
export const emailTokens = sqliteTable(
  "email_tokens",
  {
    hash: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    purpose: text({ enum: ["confirm-email", "reset-password"] }).notNull(),
    expiresAtMs: integer().notNull(),
    spentAtMs: integer(),
  },
  (table) => [
    index("email_tokens_by_user").on(table.userId),
    index("email_tokens_by_expiry").on(table.expiresAtMs),
  ],
);
