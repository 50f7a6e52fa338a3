import { and, count, desc, eq, gte, isNotNull, lt, lte, type SQL, sql } from "drizzle-orm";
import { unionAll } from "drizzle-orm/sqlite-core";
import type { MonthSpan } from "~/domain/reports/month";
import type { Query } from "~db/client";
import { alertFirings } from "~db/schema/alerts";
import { botEvents, bots } from "~db/schema/bots";
import { alertTallies } from "~db/schema/reports";
import type { Write } from "../commit.server";
import type { Context, Member, Runtime } from "../context.server";
import { monthOfColumn } from "../sql.server";

/** The trades that a bot closed in the month. `profit` is in its market's quote currency. */
export interface BotMonth {
  id: string;
  name: string;
  symbol: string;
  isSimulated: boolean;
  trades: number;
  wins: number;
  profit: number;
}

export type AlertCount = { subject: string; count: number };

export function selectBotMonths(
  { db, actor }: Context<Member>,
  span: MonthSpan,
): Query<BotMonth[]> {
  const profit = sql`${botEvents.event} ->> '$.trade.profit'`;
  const exitMs = sql`${botEvents.event} ->> '$.trade.exitTimeMs'`;
  const { id, name, symbol, isSimulated } = bots;
  return db
    .select({
      id,
      name,
      symbol,
      isSimulated,
      trades: count(),
      wins: sql<number>`sum(${profit} > 0)`,
      profit: sql<number>`sum(${profit})`,
    })
    .from(bots)
    .innerJoin(botEvents, and(eq(botEvents.botId, id), eq(botEvents.isFill, true)))
    .where(and(eq(bots.userId, actor.id), gte(exitMs, span.startMs), lt(exitMs, span.endMs)))
    .groupBy(id)
    .orderBy(name);
}

/** A firing is either still in the log or already in a tally, never both. */
export function selectAlertCounts(
  { db, actor }: Context<Member>,
  span: MonthSpan,
): Query<AlertCount[]> {
  const { firedAtMs, userId } = alertFirings;
  const both = unionAll(
    db
      .select({ subject: alertTallies.subject, count: alertTallies.count })
      .from(alertTallies)
      .where(and(eq(alertTallies.userId, actor.id), eq(alertTallies.month, span.month))),
    db
      .select({ subject: alertFirings.subject, count: sql<number>`1` })
      .from(alertFirings)
      .where(
        and(
          eq(userId, actor.id),
          isNoTest(),
          gte(firedAtMs, span.startMs),
          lt(firedAtMs, span.endMs),
        ),
      ),
  ).as("both");
  const total = sql<number>`sum(${both.count})`;
  return db
    .select({ subject: both.subject, count: total })
    .from(both)
    .groupBy(both.subject)
    .orderBy(desc(total), both.subject);
}

/** For the batch that purges these firings, before it does. */
export function tallyFirings({ db }: Runtime, firedBeforeMs: number): Write {
  const { userId, subject, firedAtMs } = alertFirings;
  const month = monthOfColumn(firedAtMs);
  const counted = db
    .select({ userId, month: month.as("month"), subject, count: count().as("count") })
    .from(alertFirings)
    .where(and(lte(firedAtMs, firedBeforeMs), isNoTest()))
    // The `+` keeps the planner on the index by time.
    .groupBy(sql`+${userId}`, month, subject);
  return db
    .insert(alertTallies)
    .select(counted)
    .onConflictDoUpdate({
      target: [alertTallies.userId, alertTallies.month, alertTallies.subject],
      set: { count: sql`${alertTallies.count} + excluded.count` },
    });
}

function isNoTest(): SQL {
  return isNotNull(sql`+${alertFirings.alertId}`);
}
