import { sql } from "drizzle-orm";
import { check, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { CHECK_NAMES } from "~/domain/health/checks";

/** The last job that cron fired and the queue delivered. */
export const heartbeat = sqliteTable(
  "heartbeat",
  { id: integer().primaryKey(), firedAtMs: integer().notNull(), ranAtMs: integer().notNull() },
  () => [check("heartbeat_single_row", sql`id = 1`)],
);

/** Minutes: see `DayTally`. */
export const healthDays = sqliteTable(
  "health_days",
  {
    dayMs: integer().notNull(),
    name: text({ enum: CHECK_NAMES }).notNull(),
    ok: integer().notNull(),
    degraded: integer().notNull(),
    down: integer().notNull(),
    missed: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.dayMs, table.name] })],
);
