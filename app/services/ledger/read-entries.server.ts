import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Entry, EntryKind } from "~/domain/ledger/entry";
import type { Database, Query } from "~db/client";
import { imports, ledgerEntries } from "~db/schema/ledger";
import { type EntryRow, toEntry } from "./rows.server";

/** All of a member's portfolios, unless one is named. */
export type EntryScope = { userId: string; portfolioId?: string | SQL; kinds?: EntryKind[] };

/** The entries of one import, or the typed ones of one portfolio, as JSON. */
export type EntryGroup = { portfolioId: string; importId: string | null; packed: string };

/** About 3 MB, and under Turso's 10 MB a response even if every entry has a long note. */
export const SLICE_SIZE = 15_000;

const PACKED_COLUMNS = sql.raw(`id, time_ms, kind, account, to_account, sent_asset, sent_quantity,
  received_asset, received_quantity, fee_asset, fee_quantity, cash_asset, cash_quantity,
  worth_asset, worth_quantity, note, json(answer)`);

type Cell = string | null;
type Packed = [string, number, EntryKind, string, ...Cell[]];

/** The `WHERE` of every read of entries: those of a staged import do not exist yet. */
export function isLiveEntry({ userId, portfolioId, kinds }: EntryScope): SQL | undefined {
  const { importId } = ledgerEntries;
  const live = sql`select id from ${imports} where user_id = ${userId} and status = 'live'`;
  return and(
    eq(ledgerEntries.userId, userId),
    portfolioId === undefined ? undefined : eq(ledgerEntries.portfolioId, portfolioId),
    kinds && inArray(ledgerEntries.kind, kinds),
    sql`(${importId} is null or ${importId} in (${live}))`,
  );
}

/** The first slice of the entries, for a batch. Its rows go to `readEntries`. */
export function selectEntries(db: Database, scope: EntryScope, offset = 0): Query<EntryGroup[]> {
  const slice = sql`(select * from ${ledgerEntries} where ${isLiveEntry(scope)}
    order by portfolio_id, time_ms, rowid limit ${SLICE_SIZE} offset ${offset})`;
  return db
    .select({
      portfolioId: sql<string>`portfolio_id`,
      importId: sql<string | null>`import_id`,
      packed: sql<string>`json_group_array(json_array(${PACKED_COLUMNS}))`,
    })
    .from(slice)
    .groupBy(sql`portfolio_id, import_id`);
}

/** Every live entry, in no order. Makes one round trip for each slice that it was not given. */
export async function readEntries(
  db: Database,
  scope: EntryScope,
  firstSlice?: EntryGroup[],
): Promise<Entry[]> {
  const entries: Entry[] = [];
  let slice = firstSlice ?? (await selectEntries(db, scope));
  for (;;) {
    const offset = entries.length;
    for (const group of slice) {
      for (const cells of JSON.parse(group.packed)) entries.push(unpack(group, cells));
    }
    if (entries.length - offset < SLICE_SIZE) return entries;
    slice = await selectEntries(db, scope, entries.length);
  }
}

function unpack({ portfolioId, importId }: EntryGroup, cells: Packed): Entry {
  const [id, timeMs, kind, account] = cells;
  const text = (index: number): Cell => cells[index] as Cell;
  return toEntry({
    id,
    portfolioId,
    importId,
    timeMs,
    kind,
    account,
    toAccount: text(4),
    sentAsset: text(5),
    sentQuantity: text(6),
    receivedAsset: text(7),
    receivedQuantity: text(8),
    feeAsset: text(9),
    feeQuantity: text(10),
    cashAsset: text(11),
    cashQuantity: text(12),
    worthAsset: text(13),
    worthQuantity: text(14),
    note: text(15),
    answer: cells[16] as EntryRow["answer"],
  });
}
