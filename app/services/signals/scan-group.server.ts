import { randomBytes } from "node:crypto";
import { unpackChunks } from "~/domain/candles/chunks";
import { DAY_MS } from "~/domain/durations";
import { type ChainEvent, extendChain, signalKey } from "~/domain/signals/chain/extend";
import { sha256 } from "~/platform/secrets.server";
import { noteSeals } from "../alerts/firing/note-events.server";
import { commitUnless } from "../commit.server";
import type { Runtime } from "../context.server";
import { selectChunks } from "../markets/chunks.server";
import { Refusal } from "../refusal";
import type { DueScan } from "./due-scans.server";
import { ledgerWrites, readLedger } from "./ledger.server";
import { publishSignals } from "./publish-events.server";
import { requestReplayRefresh } from "./refresh-replay.server";
import { type SeriesScan, scanSeries } from "./scan-series.server";
import { scanWrites } from "./scan-writes.server";

const SALT_BYTES = 16;

export async function scanGroup(ctx: Runtime, group: readonly DueScan[]): Promise<SeriesScan[]> {
  const { db, nowMs } = ctx;
  const [first, ...rest] = group.map(({ row, fromMs }) => selectChunks(db, row, { fromMs }));
  const chunks = first ? await db.batch([first, ...rest]) : [];
  return group.map((due, i) =>
    scanSeries(due, unpackChunks(due.row.timeframe, chunks[i] ?? []), nowMs),
  );
}

/**
 * Stores the signals, their seals and reveals, the record and the scans' new state in one batch.
 * If another writer came first nothing is written, and the series stay due.
 */
export async function saveScans(
  ctx: Runtime,
  scans: readonly SeriesScan[],
  eventsOf: (scan: SeriesScan, chainAtMs: number) => ChainEvent[],
): Promise<void> {
  const ledger = await readLedger(ctx.db);
  const seals = Object.assign({}, ...scans.map(({ due }) => due.row.seals));
  const events = scans.flatMap((scan) => eventsOf(scan, ledger.atMs));
  const newSalt = (): string => randomBytes(SALT_BYTES).toString("hex");
  const chain = extendChain({ ledger, seals }, events, { hash: sha256, newSalt });

  const hasNewHistory = scans.some(
    ({ due, issued }) => due.replaysPast || issued.some((one) => !chain.marks.has(signalKey(one))),
  );
  const hasNewOutcome = scans.some(({ closed }) =>
    closed.some(({ signal }) => !chain.marks.has(signalKey(signal))),
  );
  // Adding up reads every replayed signal: for the last few outcomes, once a day will do.
  const refreshAtMs = hasNewHistory ? 0 : ctx.nowMs + DAY_MS;

  const overtaken = new Refusal("conflict", "overtaken");
  await commitUnless(ctx, overtaken, [
    ...ledgerWrites(ctx, chain, overtaken),
    ...scans.flatMap((scan) => scanWrites(ctx, scan, chain, overtaken)),
    ...noteSeals(ctx, events),
    ...publishSignals(ctx, events, chain, ledger.market),
    ...(hasNewHistory || hasNewOutcome ? [requestReplayRefresh(ctx.db, refreshAtMs)] : []),
  ]);
}
