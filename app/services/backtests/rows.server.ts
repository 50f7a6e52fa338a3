import { and, eq, inArray, isNotNull, type SQL } from "drizzle-orm";
import * as z from "zod";
import { BACKTESTS } from "~/copy/backtests/messages";
import type { Dealings } from "~/domain/backtests/play-market";
import type { MarketStudy } from "~/domain/backtests/report";
import type { Database, Query, Statement } from "~db/client";
import { backtestCurves, backtestMarkets, backtests } from "~db/schema/backtests";
import type { Context, Member } from "../context.server";
import { Refusal } from "../refusal";

/** Saved runs stay readable without a plan. */
export const READ_BACKTESTS = { role: "member", plan: "any", scope: "read" } as const;

export const oneBacktest = z.object({ id: z.string(BACKTESTS.unknown) });

/** All that a member sees of a run, less its report. */
export const HEADING = {
  id: backtests.id,
  name: backtests.name,
  isSimulated: backtests.isSimulated,
  status: backtests.status,
  failure: backtests.failure,
  marketsDone: backtests.marketsDone,
  createdAtMs: backtests.createdAtMs,
  spec: backtests.spec,
  summary: backtests.summary,
};

export type Backtest = Pick<typeof backtests.$inferSelect, keyof typeof HEADING>;
export type MarketDealings = Dealings & { symbol: string };

export const IS_UNFINISHED = isNotNull(backtests.dueAtMs);

export function isOwn({ actor }: Context<Member>, id: string): SQL | undefined {
  return and(eq(backtests.id, id), eq(backtests.userId, actor.id));
}

export function unknownBacktest(): Refusal {
  return new Refusal("not_found", BACKTESTS.unknown);
}

/** In the order of the run's markets. */
export function selectStudies(
  db: Database,
  where: SQL | undefined,
): Query<{ study: MarketStudy }[]> {
  return db
    .select({ study: backtestMarkets.study })
    .from(backtestMarkets)
    .innerJoin(backtests, eq(backtests.id, backtestMarkets.backtestId))
    .where(where)
    .orderBy(backtestMarkets.rank);
}

export function toDealings({ study }: { study: MarketStudy }): MarketDealings {
  return { symbol: study.figures.symbol, trades: study.trades, open: study.open };
}

/** Deletes what hangs from the runs that match. */
export function clearWork(db: Database, where: SQL | undefined): Statement[] {
  const ids = db.select({ id: backtests.id }).from(backtests).where(where);
  return [backtestMarkets, backtestCurves].map((table) =>
    db.delete(table).where(inArray(table.backtestId, ids)),
  );
}
