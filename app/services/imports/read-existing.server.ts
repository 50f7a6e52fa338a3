import { type SQL, sql } from "drizzle-orm";
import { MINUTE_MS } from "~/domain/durations";
import type { Existing } from "~/domain/imports/plan/items";
import { LOOKALIKE_REACH_MS } from "~/domain/imports/plan/lookalikes";
import { type Books, namesExchange } from "~/domain/imports/plan/plan-import";
import type { Reading } from "~/domain/imports/reading";
import type { Amount, EntryKind } from "~/domain/ledger/entry";
import type { Query } from "~db/client";
import { ledgerEntries } from "~db/schema/ledger";
import type { Context, Member } from "../context.server";
import { isLiveEntry, SLICE_SIZE } from "../ledger/read-entries.server";
import type { LiveImport } from "./revision.server";

export type EntrySlice = { packed: string };
export type EarlierFile = LiveImport & { hasSeconds: boolean };

const PACKED_COLUMNS = sql.raw(`fingerprint, import_id, time_ms, kind, account, to_account,
  sent_asset, sent_quantity, received_asset, received_quantity, fee_asset, fee_quantity`);

type Cell = string | null;
type Packed = [Cell, Cell, number, EntryKind, string, Cell, ...Cell[]];

export function selectEntrySlice(
  { db, actor }: Context<Member>,
  portfolioId: string | SQL,
  offset = 0,
): Query<EntrySlice[]> {
  const isLive = isLiveEntry({ userId: actor.id, portfolioId });
  return db.select({ packed: sql<string>`json_group_array(json_array(${PACKED_COLUMNS}))` }).from(
    sql`(select * from ${ledgerEntries} where ${isLive}
      order by time_ms, rowid limit ${SLICE_SIZE} offset ${offset})`,
  );
}

/** Every fingerprint, and the entries that the file could repeat under another one. */
export async function readExisting(
  ctx: Context<Member>,
  books: { portfolioId: string; files: EarlierFile[]; firstSlice: EntrySlice[] },
  reading: Reading,
): Promise<Pick<Books, "fingerprints" | "nearby">> {
  const toNearby = nearbyFilter(books.files, reading);
  const fingerprints = new Set<string>();
  const nearby: Existing[] = [];
  let [slice] = books.firstSlice;
  for (let offset = SLICE_SIZE; ; offset += SLICE_SIZE) {
    const rows: Packed[] = JSON.parse(slice?.packed ?? "[]");
    for (const cells of rows) {
      if (cells[0]) fingerprints.add(cells[0]);
      const entry = toNearby(cells);
      if (entry) nearby.push(entry);
    }
    if (rows.length < SLICE_SIZE) return { fingerprints, nearby };
    [slice] = await selectEntrySlice(ctx, books.portfolioId, offset);
  }
}

function nearbyFilter(earlier: EarlierFile[], reading: Reading): (row: Packed) => Existing | null {
  const files = new Map(earlier.map((file) => [file.id, file]));
  const timesMs = sortedTimes(reading);
  const fromMs = (timesMs[0] ?? 0) - LOOKALIKE_REACH_MS;
  const toMs = (timesMs.at(-1) ?? 0) + LOOKALIKE_REACH_MS;
  const hasSeconds = timesMs.some((timeMs) => timeMs % MINUTE_MS !== 0);

  return ([fingerprint, importId, timeMs, kind, account, toAccount, ...cells]) => {
    if (timeMs < fromMs || timeMs > toMs) return null;
    const file = files.get(importId ?? "");
    const isSame = file?.format === reading.format && file.timeZone === reading.timeZone;
    const differsInPrecision = file !== undefined && file.hasSeconds !== hasSeconds;
    if (isSame && !differsInPrecision && reading.format !== "vigie") return null;
    const [sent, received, fee] = [0, 2, 4].map((at) => amountOf(cells[at], cells[at + 1]));
    return {
      fingerprint,
      source: file ? (isSame ? "same" : "other") : "typed",
      namesExchange: file !== undefined && namesExchange(file.format),
      differsInPrecision,
      movement: { timeMs, kind, account, toAccount: toAccount ?? undefined, sent, received, fee },
    };
  };
}

function amountOf(asset: Cell | undefined, quantity: Cell | undefined): Amount | undefined {
  return asset && quantity ? { asset, quantity } : undefined;
}

function sortedTimes({ movements, groups }: Reading): Float64Array {
  const dated = [
    ...movements.map(({ movement }) => movement),
    ...groups.flatMap(({ legs }) => legs),
  ];
  return Float64Array.from(dated, ({ timeMs }) => timeMs).sort();
}
