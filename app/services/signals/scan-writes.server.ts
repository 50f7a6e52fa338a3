import { and, eq, exists, isNull, lte, type SQL, sql } from "drizzle-orm";
import { type Extension, signalKey } from "~/domain/signals/chain/extend";
import { WAIT_FOR_CANDLES_MS } from "~/domain/signals/deadlines";
import { issuedAtMs, type Outcome, type Signal } from "~/domain/signals/signal";
import type { Database, Statement } from "~db/client";
import { signalScans, signals } from "~db/schema/signals";
import { guard, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import type { Refusal } from "../refusal";
import type { ScanRow } from "./due-scans.server";
import type { SeriesScan } from "./scan-series.server";

/** Everything that one series' scan changes. Fails with `overtaken` if its row has moved. */
export function scanWrites(
  ctx: Runtime,
  scan: SeriesScan,
  chain: Extension,
  overtaken: Refusal,
): Write[] {
  const { db } = ctx;
  const { row, replaysPast } = scan.due;
  const isRow = and(eq(signalScans.symbol, row.symbol), eq(signalScans.timeframe, row.timeframe));
  const isUnmoved = and(isRow, eq(signalScans.revision, row.revision));
  return [
    guard(ctx, exists(db.select({ one: sql`1` }).from(signalScans).where(isUnmoved)), overtaken),
    db.update(signalScans).set(nextRow(scan, chain)).where(isRow),
    ...(replaysPast ? [db.delete(signals).where(isReplayedPast(row))] : []),
    ...(scan.issued.length + scan.closed.length > 0 ? [upsertSignals(db, scan, chain)] : []),
  ];
}

function nextRow({ due, state, issued }: SeriesScan, chain: Extension): Partial<ScanRow> {
  const { revision, firstLiveOpenMs } = due.row;
  const hidden = state.open.flatMap(({ signal }) => {
    const seal = chain.seals[signalKey(signal)];
    return seal ? { signal, seal } : [];
  });
  const sealed = issued.filter((signal) => chain.marks.has(signalKey(signal)));
  return {
    revision: revision + 1,
    changedFromMs: null,
    state,
    seals: Object.fromEntries(hidden.map(({ signal, seal }) => [signalKey(signal), seal])),
    firstOpenMs: due.firstOpenMs,
    firstLiveOpenMs: firstLiveOpenMs ?? earliest(sealed.map(({ openTimeMs }) => openTimeMs)),
    overdueAtMs: earliest(hidden.map(({ signal }) => signal.expiresAtMs + WAIT_FOR_CANDLES_MS)),
    timesOverdue: 0,
  };
}

function earliest(timesMs: number[]): number | null {
  return timesMs.length > 0 ? Math.min(...timesMs) : null;
}

function isReplayedPast({ symbol, timeframe, firstLiveOpenMs }: ScanRow): SQL | undefined {
  const closedAtMs = sql`${signals.outcome} ->> 'closedAtMs'`;
  return and(
    eq(signals.symbol, symbol),
    eq(signals.timeframe, timeframe),
    isNull(signals.sealSeq),
    firstLiveOpenMs === null ? undefined : lte(closedAtMs, firstLiveOpenMs),
  );
}

/** The columns of `signals` that are written, in their order. */
const WRITTEN_COLUMNS = 16;

/** Through `json_each`, since Drizzle's own multi-row insert is slow with thousands of rows. */
function upsertSignals(db: Database, scan: SeriesScan, { marks }: Extension): Statement {
  function toValues(signal: Signal, outcome: Outcome | null): unknown[] {
    const { sealSeq, revealSeq, closedRank } = marks.get(signalKey(signal)) ?? {};
    const { symbol, timeframe, strategy, version, openTimeMs, side, entry, stop, target } = signal;
    const key = [symbol, issuedAtMs(signal), timeframe, strategy];
    const terms = [version, openTimeMs, side, entry, stop, target, signal.expiresAtMs];
    return [...key, ...terms, signal.figures, outcome, sealSeq, revealSeq, closedRank];
  }

  const issued = new Set(scan.issued);
  const rows = [
    ...scan.closed.map(({ signal, outcome }) => toValues(signal, outcome)),
    ...scan.state.open.flatMap(({ signal }) =>
      issued.has(signal) ? [toValues(signal, null)] : [],
    ),
  ];
  const columns = Array.from({ length: WRITTEN_COLUMNS }, (_, i) => `value ->> ${i}`).join(", ");
  return db
    .insert(signals)
    .select(sql`select ${sql.raw(columns)} from json_each(${JSON.stringify(rows)}) where true`)
    .onConflictDoUpdate({
      target: [signals.symbol, signals.issuedAtMs, signals.timeframe, signals.strategy],
      set: {
        outcome: sql`excluded.outcome`,
        revealSeq: sql`excluded.reveal_seq`,
        closedRank: sql`excluded.closed_rank`,
      },
      setWhere: isNull(signals.outcome),
    });
}
