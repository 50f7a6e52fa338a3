import { and, eq, exists, type SQL, sql } from "drizzle-orm";
import { curveBytes, openCurves } from "~/domain/backtests/curves";
import { studyMarket, studyStartMs, writeReport } from "~/domain/backtests/report";
import { BACKTEST_LIMITS, type BacktestFailure, type BacktestSpec } from "~/domain/backtests/spec";
import { unpackChunks } from "~/domain/candles/chunks";
import { MINUTE_MS } from "~/domain/durations";
import { enqueue } from "~/platform/queue.server";
import { backtestCurves, backtestMarkets, backtests } from "~db/schema/backtests";
import { commitUnless, guard, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { selectChunks } from "../markets/chunks.server";
import { publishEvent } from "../outgoing-webhooks/publish.server";
import { Refusal } from "../refusal";
import { clearWork, IS_UNFINISHED, selectStudies } from "./rows.server";

/** A run that has not moved for this long is enqueued again. */
export const PATIENCE_MS = 2 * MINUTE_MS;

/** Counted before the work, because a worker killed for its CPU or memory reports nothing. */
const MAX_ATTEMPTS = 5;

/** The market at `rank` in a run's `symbols`. */
export type Step = { id: string; rank: number };

/**
 * Plays one market and enqueues the next, so that a job's CPU and memory do not grow with the run.
 * Its writes go through only if the run still waits for this market.
 */
export async function playStep(runtime: Runtime, step: Step): Promise<void> {
  const { db, nowMs, bindings } = runtime;
  const [run] = await db
    .update(backtests)
    .set({
      status: "running",
      attempts: sql`${backtests.attempts} + 1`,
      dueAtMs: nowMs + PATIENCE_MS,
    })
    .where(isAt(step))
    .returning({
      spec: backtests.spec,
      attempts: backtests.attempts,
      userId: backtests.userId,
      name: backtests.name,
    });
  if (!run) return;

  const played = run.attempts > MAX_ATTEMPTS ? "interrupted" : await play(runtime, step, run.spec);
  const hasFailed = typeof played === "string";
  const rank = step.rank + 1;
  const hasEnded = hasFailed || rank === run.spec.symbols.length;
  const data = { id: step.id, name: run.name, status: hasFailed ? "failed" : "done" };
  const ending = { type: "backtest.finished", atMs: nowMs, data };
  const overtaken = new Refusal("conflict", "The run was cancelled, or played by another job.");
  const isSaved = await commitUnless(runtime, overtaken, [
    guard(
      runtime,
      exists(db.select({ id: backtests.id }).from(backtests).where(isAt(step))),
      overtaken,
    ),
    ...(hasFailed ? fail(runtime, step, played) : played),
    ...(hasEnded ? [publishEvent(runtime, run.userId, ending)] : []),
  ]);
  if (!isSaved || hasEnded) return;
  await enqueue(bindings.BACKTESTS, [{ kind: "play-backtest", id: step.id, rank }]);
}

async function play(
  { db }: Runtime,
  { id, rank }: Step,
  spec: BacktestSpec,
): Promise<Write[] | BacktestFailure> {
  const { timeframe, toMs } = spec;
  const symbol = spec.symbols[rank] as string;
  const [isThisRun, ofThisRun] = [eq(backtests.id, id), eq(backtestCurves.backtestId, id)];
  const [chunks, [stored], earlier] = await db.batch([
    selectChunks(db, { symbol, timeframe }, { fromMs: studyStartMs(spec), toMs }),
    db.select().from(backtestCurves).where(ofThisRun),
    selectStudies(db, isThisRun),
  ]);

  const curves = openCurves(spec, stored?.bytes);
  const study = studyMarket(spec, { symbol, series: unpackChunks(timeframe, chunks) }, curves);
  if (typeof study === "string") return study;
  const studies = [...earlier.map((row) => row.study), study];
  const dealings = studies.reduce((sum, { trades, open }) => sum + trades.length + open.length, 0);
  if (dealings > BACKTEST_LIMITS.trades) return "too-many-trades";

  const writes = [
    db.insert(backtestMarkets).values({ backtestId: id, rank, study }),
    db
      .update(backtests)
      .set({ marketsDone: rank + 1, attempts: 0 })
      .where(isThisRun),
    db.delete(backtestCurves).where(ofThisRun),
  ];
  if (rank + 1 < spec.symbols.length) {
    return [
      ...writes,
      db.insert(backtestCurves).values({ backtestId: id, bytes: curveBytes(curves) }),
    ];
  }
  const ending = { status: "done", dueAtMs: null, ...writeReport(spec, curves, studies) } as const;
  return [...writes, db.update(backtests).set(ending).where(isThisRun)];
}

function fail({ db }: Runtime, { id }: Step, failure: BacktestFailure): Write[] {
  const isThisRun = eq(backtests.id, id);
  return [
    db.update(backtests).set({ status: "failed", failure, dueAtMs: null }).where(isThisRun),
    ...clearWork(db, isThisRun),
  ];
}

function isAt({ id, rank }: Step): SQL | undefined {
  return and(eq(backtests.id, id), eq(backtests.marketsDone, rank), IS_UNFINISHED);
}
