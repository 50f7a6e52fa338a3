import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Channel } from "~/domain/alerts/delivery";
import type { Ceilings, LimitKind } from "~/domain/risk/limits";
import { users } from "./accounts";

/** A portfolio has a row once it has a ceiling. */
export const riskLimits = sqliteTable(
  "risk_limits",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    portfolioId: text().notNull(),
    ceilings: text({ mode: "json" }).$type<Ceilings>().notNull(),
    channels: text({ mode: "json" }).$type<Channel[]>().notNull(),
    /** The breaches that their member has been told of, and that have not ended. */
    breached: text({ mode: "json" }).$type<LimitKind[]>().notNull(),
    dueAtMs: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.portfolioId] }),
    index("risk_limits_due").on(table.dueAtMs),
  ],
);
