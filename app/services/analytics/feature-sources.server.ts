import { and, eq, gt, isNotNull, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { UsageFeature } from "~/domain/analytics/features";
import { conversations } from "~db/schema/agent";
import { alerts } from "~db/schema/alerts";
import { apiKeys } from "~db/schema/api-keys";
import { backtests } from "~db/schema/backtests";
import { bots } from "~db/schema/bots";
import { posts } from "~db/schema/community";
import { lessonProgress } from "~db/schema/education";
import { books, imports } from "~db/schema/ledger";
import { watchlist } from "~db/schema/members";
import { riskLimits } from "~db/schema/risk";
import { ticketHabits } from "~db/schema/tickets";

/** The rows that a feature leaves behind. Only their owner and their date are ever read. */
export interface FeatureSource {
  userId: SQLiteColumn;
  atMs?: SQLiteColumn;
  where?: SQL;
}

/** The markets chosen while signing up are written with the confirmation, and are no use yet. */
const isAddedLater = gt(
  watchlist.addedAtMs,
  sql`(select confirmed_at_ms from users as owner where owner.id = ${watchlist.userId})`,
);

export const FEATURE_SOURCES: Record<UsageFeature, FeatureSource> = {
  watchlist: { userId: watchlist.userId, atMs: watchlist.addedAtMs, where: isAddedLater },
  alerts: { userId: alerts.userId, atMs: alerts.createdAtMs },
  ledger: { userId: books.userId },
  imports: { userId: imports.userId, atMs: imports.createdAtMs, where: eq(imports.status, "live") },
  "risk-limits": { userId: riskLimits.userId },
  ticket: { userId: ticketHabits.userId },
  backtests: { userId: backtests.userId, atMs: backtests.createdAtMs },
  bots: { userId: bots.userId, atMs: bots.createdAtMs },
  agent: { userId: conversations.userId, atMs: conversations.updatedAtMs },
  courses: { userId: lessonProgress.userId, atMs: lessonProgress.passedAtMs },
  community: { userId: posts.userId, atMs: posts.createdAtMs },
  api: {
    userId: apiKeys.userId,
    atMs: apiKeys.lastUsedAtMs,
    where: isNotNull(apiKeys.lastUsedAtMs),
  },
};

export function hasUsedAnyFeature(memberId: SQLiteColumn): SQL {
  const probes = Object.values(FEATURE_SOURCES).map(
    ({ userId, where }) =>
      sql`exists (select 1 from ${userId.table} where ${and(eq(userId, memberId), where)})`,
  );
  return sql`(${sql.join(probes, sql` or `)})`;
}
