import { and, eq, exists, isNotNull, lte, sql } from "drizzle-orm";
import { addToTallies, type Tallies } from "~/domain/signals/record";
import { versionKey } from "~/domain/signals/signal";
import { STRATEGIES, type StrategyId } from "~/domain/strategies/catalogue";
import type { Database, Statement } from "~db/client";
import { replayRefresh, signals } from "~db/schema/signals";
import { commitUnless, guard } from "../commit.server";
import type { Runtime } from "../context.server";
import { Refusal } from "../refusal";
import { recordWrites } from "./ledger.server";

type Closed = [closedAtMs: number, version: number, entry: number, stop: number, netReturn: number];

export function requestReplayRefresh(db: Database, atMs: number): Statement {
  return db
    .insert(replayRefresh)
    .values({ id: 1, revision: 1, dueAtMs: atMs })
    .onConflictDoUpdate({
      target: replayRefresh.id,
      set: {
        revision: sql`${replayRefresh.revision} + 1`,
        dueAtMs: sql`min(coalesce(${replayRefresh.dueAtMs}, ${atMs}), ${atMs})`,
      },
    });
}

/** History arrives market by market, but a drawdown needs every signal in order of closing. */
export async function refreshReplayedRecords(ctx: Runtime): Promise<void> {
  const { db, nowMs } = ctx;
  const [due] = await db.select().from(replayRefresh).where(lte(replayRefresh.dueAtMs, nowMs));
  if (!due) return;

  const ids = [...new Set(STRATEGIES.map(({ id }) => id))];
  const results = (await Promise.all(ids.map((id) => readResults(db, id)))).flat();
  // Among signals that close together, the losses come first.
  results.sort((a, b) => a.closedAtMs - b.closedAtMs || a.netReturn - b.netReturn);
  const tallies = results.reduce<Tallies>(
    (sum, result) => addToTallies(sum, result.key, result),
    {},
  );

  const overtaken = new Refusal("conflict", "overtaken");
  const unchanged = db.select().from(replayRefresh).where(eq(replayRefresh.revision, due.revision));
  await commitUnless(ctx, overtaken, [
    guard(ctx, exists(unchanged), overtaken),
    db.update(replayRefresh).set({ dueAtMs: null }),
    ...recordWrites(db, "replayed", tallies, null),
  ]);
}

type KeyedResult = {
  key: string;
  closedAtMs: number;
  entry: number;
  stop: number;
  netReturn: number;
};

async function readResults(db: Database, strategy: StrategyId): Promise<KeyedResult[]> {
  const { outcome, version, entry, stop } = signals;
  const values = sql`${outcome} ->> 'closedAtMs', ${version}, ${entry}, ${stop}, ${outcome} ->> 'netReturn'`;
  const [found] = await db
    .select({ json: sql<string>`json_group_array(json_array(${values}))` })
    .from(signals)
    .where(and(eq(signals.shelf, "replayed"), eq(signals.strategy, strategy), isNotNull(outcome)));
  const rows: Closed[] = JSON.parse(found?.json ?? "[]");
  return rows.map(([closedAtMs, version, entry, stop, netReturn]) => ({
    key: versionKey({ strategy, version }),
    closedAtMs,
    entry,
    stop,
    netReturn,
  }));
}
