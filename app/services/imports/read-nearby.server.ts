import { and, between, inArray, isNull, or, sql } from "drizzle-orm";
import type { Existing } from "~/domain/imports/plan/items";
import { LOOKALIKE_REACH_MS } from "~/domain/imports/plan/lookalikes";
import { namesExchange } from "~/domain/imports/plan/plan-import";
import type { Reading } from "~/domain/imports/reading";
import type { Amount, EntryKind } from "~/domain/ledger/entry";
import { ledgerEntries } from "~db/schema/ledger";
import type { Context, Member } from "../context.server";
import { isLiveEntry } from "../ledger/read-entries.server";
import type { LiveImport } from "./revision.server";
import { listOf } from "./traces.server";

const SLICE_SIZE = 10_000;

const PACKED_COLUMNS = sql.raw(`fingerprint, import_id, time_ms, kind, account, to_account,
  sent_asset, sent_quantity, received_asset, received_quantity, fee_asset, fee_quantity`);

type Cell = string | null;
type Packed = [Cell, Cell, number, EntryKind, string, Cell, ...Cell[]];

/** The entries around the file's dates that its rows could repeat under another fingerprint. */
export async function readNearby(
  { db, actor }: Context<Member>,
  portfolioId: string,
  earlier: readonly LiveImport[],
  reading: Reading,
): Promise<Existing[]> {
  const isSame = ({ format, timeZone }: LiveImport): boolean =>
    format === reading.format && timeZone === reading.timeZone;
  const wanted = earlier.filter((file) => reading.format === "vigie" || !isSame(file));
  const files = new Map(wanted.map((file) => [file.id, file]));
  const { importId, timeMs } = ledgerEntries;
  const [fromMs, toMs] = spanOf(reading);
  const isNearby = and(
    isLiveEntry({ userId: actor.id, portfolioId }),
    between(timeMs, fromMs - LOOKALIKE_REACH_MS, toMs + LOOKALIKE_REACH_MS),
    or(isNull(importId), inArray(importId, listOf([...files.keys()]))),
  );

  function unpack([fingerprint, id, timeMs, kind, account, toAccount, ...cells]: Packed): Existing {
    const file = files.get(id ?? "");
    const [sent, received, fee] = [0, 2, 4].map((at) => amountOf(cells[at], cells[at + 1]));
    return {
      fingerprint,
      source: file ? (isSame(file) ? "same" : "other") : "typed",
      namesExchange: file !== undefined && namesExchange(file.format),
      movement: { timeMs, kind, account, toAccount: toAccount ?? undefined, sent, received, fee },
    };
  }

  const nearby: Existing[] = [];
  for (let offset = 0; nearby.length === offset; offset += SLICE_SIZE) {
    const [slice] = await db
      .select({ packed: sql<string>`json_group_array(json_array(${PACKED_COLUMNS}))` })
      .from(
        sql`(select * from ${ledgerEntries} where ${isNearby}
          order by time_ms, rowid limit ${SLICE_SIZE} offset ${offset})`,
      );
    for (const cells of JSON.parse(slice?.packed ?? "[]")) nearby.push(unpack(cells));
  }
  return nearby;
}

function amountOf(asset: Cell | undefined, quantity: Cell | undefined): Amount | undefined {
  return asset && quantity ? { asset, quantity } : undefined;
}

function spanOf({ movements, groups }: Reading): [fromMs: number, toMs: number] {
  const dated = [
    ...movements.map(({ movement }) => movement),
    ...groups.flatMap(({ legs }) => legs),
  ];
  const timesMs = Float64Array.from(dated, ({ timeMs }) => timeMs).sort();
  return [timesMs[0] ?? 0, timesMs.at(-1) ?? 0];
}
