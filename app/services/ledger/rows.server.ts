import { getTableColumns, type SQL, sql } from "drizzle-orm";
import type { Amount, Entry, Movement } from "~/domain/ledger/entry";
import type { Database, Statement } from "~db/client";
import { ledgerEntries } from "~db/schema/ledger";

export type EntryRow = typeof ledgerEntries.$inferSelect;
type Owner = Pick<EntryRow, "userId" | "portfolioId" | "importId">;
export type MovementColumns = Omit<EntryRow, keyof Owner | "id" | "fingerprint" | "answer">;
export type NewEntry = Movement & Pick<Entry, "id" | "answer"> & { fingerprint?: string };

export function toColumns(movement: Movement): MovementColumns {
  const { timeMs, kind, account, toAccount, sent, received, fee, cash, worth, note } = movement;
  return {
    timeMs,
    kind,
    account,
    toAccount: toAccount ?? null,
    sentAsset: sent?.asset ?? null,
    sentQuantity: sent?.quantity ?? null,
    receivedAsset: received?.asset ?? null,
    receivedQuantity: received?.quantity ?? null,
    feeAsset: fee?.asset ?? null,
    feeQuantity: fee?.quantity ?? null,
    cashAsset: cash?.asset ?? null,
    cashQuantity: cash ? `${cash.direction === "paid" ? "-" : ""}${cash.quantity}` : null,
    worthAsset: worth?.asset ?? null,
    worthQuantity: worth?.quantity ?? null,
    note: note ?? null,
  };
}

export function toEntry(row: Omit<EntryRow, "userId" | "fingerprint">): Entry {
  const { id, portfolioId, importId, timeMs, kind, account } = row;
  const entry: Entry = { id, portfolioId, importId, timeMs, kind, account };
  if (row.toAccount) entry.toAccount = row.toAccount;
  if (row.sentAsset) entry.sent = amount(row.sentAsset, row.sentQuantity);
  if (row.receivedAsset) entry.received = amount(row.receivedAsset, row.receivedQuantity);
  if (row.feeAsset) entry.fee = amount(row.feeAsset, row.feeQuantity);
  if (row.cashAsset && row.cashQuantity) {
    const direction = row.cashQuantity.startsWith("-") ? "paid" : "received";
    entry.cash = { ...amount(row.cashAsset, row.cashQuantity.replace("-", "")), direction };
  }
  if (row.worthAsset) entry.worth = amount(row.worthAsset, row.worthQuantity);
  if (row.note) entry.note = row.note;
  if (row.answer) entry.answer = row.answer;
  return entry;
}

/** One statement and one parameter for any number of entries. Keep to a few thousand a call. */
export function insertEntries(db: Database, owner: Owner, entries: readonly NewEntry[]): Statement {
  const names = Object.keys(getTableColumns(ledgerEntries)) as (keyof EntryRow)[];
  const own = names.filter((name) => !(name in owner));
  const rows = entries.map((entry) => {
    const { id, fingerprint, answer } = entry;
    const row: Partial<EntryRow> = { id, fingerprint, answer, ...toColumns(entry) };
    return own.map((name) => row[name] ?? null);
  });
  const columns = names.map((name): SQL => {
    if (name in owner) return sql`${owner[name as keyof Owner]}`;
    return sql.raw(`value ->> ${own.indexOf(name)}`);
  });
  return db
    .insert(ledgerEntries)
    .select(sql`select ${sql.join(columns, sql`, `)} from json_each(${JSON.stringify(rows)})`);
}

function amount(asset: string, quantity: string | null): Amount {
  if (quantity === null) throw new RangeError(`An entry has ${asset} without a quantity`);
  return { asset, quantity };
}
