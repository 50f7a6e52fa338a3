import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { PROVIDERS } from "~/domain/markets/providers";
import type { OutboundProblem } from "~/domain/outbound-problems";

/** The pace and the health of each source of prices, shared by every job and isolate. */
export const providers = sqliteTable("providers", {
  name: text({ enum: PROVIDERS }).primaryKey(),
  nextCallAtMs: integer().notNull().default(0),
  answeredAtMs: integer(),
  failedAtMs: integer(),
  problem: text().$type<OutboundProblem>(),
  error: text(),
});
