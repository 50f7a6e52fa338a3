import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { SPECIALISTS } from "~/domain/agent/specialists";
import type { Outcome } from "~/domain/agent-model/outcomes";
import { users } from "./accounts";

/** One row for each question put to a model. It names no member and holds no text: staff read it. */
export const modelRuns = sqliteTable(
  "model_runs",
  {
    /** Random, and told to the asker alone: knowing it is the right to stop the run. */
    id: text().primaryKey(),
    /** In Paris, as `2026-03-29`. */
    day: text().notNull(),
    specialist: text({ enum: SPECIALISTS }).notNull(),
    outcome: text().$type<Outcome>().notNull(),
    inputTokens: integer().notNull().default(0),
    outputTokens: integer().notNull().default(0),
    isEstimated: integer({ mode: "boolean" }).notNull().default(false),
    /** While it runs, this includes the most that its current call may cost. */
    costMicros: integer().notNull(),
    citedFigures: integer().notNull().default(0),
    withheldFigures: integer().notNull().default(0),
  },
  (table) => [index("model_runs_by_day").on(table.day, table.costMicros)],
);

/** Never edited: going back to a version adds a copy of it. Version 0 is the text in the code. */
export const instructionVersions = sqliteTable(
  "instruction_versions",
  {
    specialist: text({ enum: SPECIALISTS }).notNull(),
    version: integer().notNull(),
    text: text().notNull(),
    restoredFrom: integer(),
    savedAtMs: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.specialist, table.version] })],
);

export const ownInstructions = sqliteTable(
  "own_instructions",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    specialist: text({ enum: SPECIALISTS }).notNull(),
    text: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.specialist] })],
);

/** A member's agreement that their holdings go to one host. Another host needs another. */
export const holdingsConsents = sqliteTable("holdings_consents", {
  userId: text()
    .primaryKey()
    .references(() => users.id),
  host: text().notNull(),
  agreedAtMs: integer().notNull(),
});
