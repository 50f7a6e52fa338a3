import { and, desc, eq, inArray } from "drizzle-orm";
import * as z from "zod";
import type { Report } from "~/domain/backtests/report";
import { BACKTEST_LIMITS } from "~/domain/backtests/spec";
import { backtests } from "~db/schema/backtests";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { type Page, pageField, readPage } from "../paging";
import {
  type Backtest,
  HEADING,
  isOwn,
  type MarketDealings,
  oneBacktest,
  READ_BACKTESTS,
  selectStudies,
  toDealings,
  unknownBacktest,
} from "./rows.server";

/** `summary` and `report` are null until it is done. */
export type ReportedBacktest = Backtest & { report: Report | null };

const REPORTED = { ...HEADING, report: backtests.report };

export const readBacktest = defineService({
  policy: READ_BACKTESTS,
  input: oneBacktest,
  async run(ctx, { id }): Promise<ReportedBacktest> {
    const [backtest] = await ctx.db.select(REPORTED).from(backtests).where(isOwn(ctx, id));
    if (!backtest) throw unknownBacktest();
    return backtest;
  },
});

export const readBacktestWithTrades = defineService({
  policy: READ_BACKTESTS,
  input: oneBacktest,
  async run(ctx, { id }): Promise<ReportedBacktest & { dealings: MarketDealings[] }> {
    const { db } = ctx;
    const [[backtest], studies] = await db.batch([
      db.select(REPORTED).from(backtests).where(isOwn(ctx, id)),
      selectStudies(db, and(isOwn(ctx, id), eq(backtests.status, "done"))),
    ]);
    if (!backtest) throw unknownBacktest();
    return { ...backtest, dealings: studies.map(toDealings) };
  },
});

/** Newest first. */
export const browseBacktests = defineService({
  policy: READ_BACKTESTS,
  input: z.object({ page: pageField }),
  run: (ctx, { page }): Promise<Page<Backtest>> => readPage(selectOwn(ctx), page),
});

/** All of them, newest first: a member keeps a bounded number. */
export const listBacktests = defineService({
  policy: READ_BACKTESTS,
  input: noInput,
  run: async (ctx): Promise<Backtest[]> => selectOwn(ctx),
});

/** Those of `ids` that are done, oldest first; one more than can be compared, if there is one. */
export const readComparedBacktests = defineService({
  policy: READ_BACKTESTS,
  input: z.object({ ids: z.array(z.string()).max(BACKTEST_LIMITS.saved).catch([]) }),
  async run({ db, actor }, { ids }): Promise<ReportedBacktest[]> {
    const isMine = eq(backtests.userId, actor.id);
    return db
      .select(REPORTED)
      .from(backtests)
      .where(and(isMine, inArray(backtests.id, ids), eq(backtests.status, "done")))
      .orderBy(backtests.createdAtMs)
      .limit(BACKTEST_LIMITS.compared + 1);
  },
});

function selectOwn({
  db,
  actor,
}: Context<Member>): Parameters<typeof readPage<Backtest>>[0] & PromiseLike<Backtest[]> {
  return db
    .select(HEADING)
    .from(backtests)
    .where(eq(backtests.userId, actor.id))
    .orderBy(desc(backtests.createdAtMs));
}
