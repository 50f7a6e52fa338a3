import { desc, eq, gt, notExists, sql } from "drizzle-orm";
import type { Extension, Ledger } from "~/domain/signals/chain/extend";
import { genesis, type Head, type MarketKind } from "~/domain/signals/chain/format";
import { ALL_STRATEGIES, type CurvePoint, type Tallies } from "~/domain/signals/record";
import { sha256 } from "~/platform/secrets.server";
import type { Database, Query, Statement } from "~db/client";
import { priceKind } from "~db/schema/markets";
import { signalChain, signalRecords } from "~db/schema/signals";
import { guard, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import type { Refusal } from "../refusal";

export type RecordRow = typeof signalRecords.$inferSelect;
type LastLink = Head & { atMs: number };
export type ChainEnd = { market: MarketKind; head: Head; atMs: number };

/** Two reads for a batch; `toChainEnd` takes their results. */
export function selectChainEnd(db: Database): [Query<{ kind: MarketKind }[]>, Query<LastLink[]>] {
  const { seq, hash, atMs } = signalChain;
  return [
    db.select({ kind: priceKind.kind }).from(priceKind),
    db.select({ seq, hash, atMs }).from(signalChain).orderBy(desc(seq)).limit(1),
  ];
}

export function toChainEnd([held]: { kind: MarketKind }[], [last]: LastLink[]): ChainEnd {
  const market = held?.kind ?? "real";
  const head = last ? { seq: last.seq, hash: last.hash } : genesis(market, sha256);
  return { market, head, atMs: last?.atMs ?? 0 };
}

export async function readChainEnd(db: Database): Promise<ChainEnd> {
  return toChainEnd(...(await db.batch(selectChainEnd(db))));
}

export async function readLedger(db: Database): Promise<Ledger & ChainEnd> {
  const [kinds, links, records] = await db.batch([
    ...selectChainEnd(db),
    db.select().from(signalRecords).where(eq(signalRecords.origin, "live")),
  ]);
  const tallies = Object.fromEntries(records.map(({ subject, tally }) => [subject, tally]));
  return { ...toChainEnd(kinds, links), tallies, curve: curveIn(records) };
}

export function curveIn(records: readonly RecordRow[]): CurvePoint[] {
  return records.find(({ curve }) => curve !== null)?.curve ?? [];
}

/** Fails with `overtaken` if the chain has grown since it was read: it can never fork. */
export function ledgerWrites(ctx: Runtime, extension: Extension, overtaken: Refusal): Write[] {
  const { db } = ctx;
  const { links, ledger } = extension;
  const [first] = links;
  if (!first) return [];
  const newer = db
    .select()
    .from(signalChain)
    .where(gt(signalChain.seq, first.seq - 1));
  const rows = sql`select value ->> 'seq', value ->> 'hash', value ->> 'body', value ->> 'atMs'
    from json_each(${JSON.stringify(links)}) order by key`;
  return [
    guard(ctx, notExists(newer), overtaken),
    db.insert(signalChain).select(rows),
    ...recordWrites(db, "live", ledger.tallies, ledger.curve),
  ];
}

export function recordWrites(
  db: Database,
  origin: RecordRow["origin"],
  tallies: Tallies,
  curve: CurvePoint[] | null,
): Statement[] {
  const rows = Object.entries(tallies).map(([subject, tally]) => ({
    origin,
    subject,
    tally,
    curve: subject === ALL_STRATEGIES ? curve : null,
  }));
  const clear = db.delete(signalRecords).where(eq(signalRecords.origin, origin));
  return rows.length > 0 ? [clear, db.insert(signalRecords).values(rows)] : [clear];
}
