import { type Amount, ENTRY_KINDS, type EntryKind, type Movement } from "../../ledger/entry";
import type { Cells } from "../cells/cells";
import { toWord } from "../cells/words";
import type { Layout, Outcome } from "../layout";
import { EXPORT_COLUMNS, KIND_WORDS } from "../write-export";

type Column = keyof typeof EXPORT_COLUMNS;

const KINDS = new Map(ENTRY_KINDS.map((kind) => [toWord(KIND_WORDS[kind]), kind]));
const SENDING: readonly EntryKind[] = [
  "buy",
  "sell",
  "swap",
  "withdrawal",
  "transfer",
  "spend",
  "gift",
];
const RECEIVING: readonly EntryKind[] = ["buy", "sell", "swap", "deposit", "reward"];

export const VIGIE: Layout<Column, never> = {
  id: "vigie",
  exchange: "Vigie",
  columns: Object.fromEntries(
    Object.entries(EXPORT_COLUMNS).map(([column, header]) => [column, [header]]),
  ) as Record<Column, string[]>,
  telltale: EXPORT_COLUMNS.cashPaid,
  neverGroupsDigits: true,
  isGeneric: true,
  createReader: () => ({ read }),
};

function read(row: Cells<Column>): Outcome {
  const amount = (quantity: Column, asset: Column): Amount | undefined =>
    row.optionalAmount(quantity, () => row.asset(asset));
  const text = (column: Column): string | undefined =>
    row.raw(column).replace(/^'/, "") || undefined;
  const [paid, got] = [amount("cashPaid", "cashAsset"), amount("cashReceived", "cashAsset")];
  const movement = {
    timeMs: row.time("time"),
    kind: row.meaning("type", KINDS),
    account: text("account"),
    toAccount: text("toAccount"),
    sent: amount("sent", "sentAsset"),
    received: amount("received", "receivedAsset"),
    fee: amount("fee", "feeAsset"),
    cash: paid
      ? { ...paid, direction: "paid" as const }
      : got && { ...got, direction: "received" as const },
    worth: amount("worth", "worthAsset"),
    note: text("note"),
  };
  if ((paid && got) || !fitsKind(movement)) row.reject("inconsistent-amounts", "type");
  return { movement };
}

/** The file may have been edited. */
function fitsKind({
  kind,
  sent,
  received,
  fee,
  cash,
  toAccount,
}: Omit<Movement, "account">): boolean {
  return (
    SENDING.includes(kind) === Boolean(sent) &&
    RECEIVING.includes(kind) === Boolean(received) &&
    (kind === "transfer") === Boolean(toAccount) &&
    (kind !== "fee" || Boolean(fee)) &&
    (kind === "swap" || !cash)
  );
}
