import { CURRENCIES } from "../../accounts/preferences";
import { type Amount, ANSWERS, ENTRY_KINDS } from "../../ledger/entry";
import { checkShape } from "../../ledger/shape";
import { TYPED_ASSET } from "../../ledger/typed-asset";
import { canBeWorthless } from "../../prices/price-book";
import type { TypedPrice } from "../../prices/price-data";
import type { Cells } from "../cells/cells";
import { toWord } from "../cells/words";
import type { Layout, Outcome } from "../layout";
import {
  ANSWER_WORDS,
  type AnsweredMovement,
  EXPORT_COLUMNS,
  KIND_WORDS,
  PRICE_WORD,
} from "../write-export";

type Column = keyof typeof EXPORT_COLUMNS;

const KINDS = new Map(ENTRY_KINDS.map((kind) => [toWord(KIND_WORDS[kind]), kind]));
const ANSWER_KINDS = new Map(ANSWERS.map((kind) => [toWord(ANSWER_WORDS[kind]), kind]));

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
  if (row.word("type") === PRICE_WORD) return { price: readPrice(row) };
  const amount = (quantity: Column, asset: Column): Amount | undefined =>
    row.optionalAmount(quantity, () => assetIn(row, asset));
  const text = (column: Column): string | undefined =>
    row.raw(column).replace(/^'/, "") || undefined;
  const [paid, got] = [amount("cashPaid", "cashAsset"), amount("cashReceived", "cashAsset")];
  const movement: AnsweredMovement = {
    timeMs: row.time("time"),
    kind: row.meaning("type", KINDS),
    account: text("account") ?? row.reject("empty-cell", "account"),
    toAccount: text("toAccount"),
    sent: amount("sent", "sentAsset"),
    received: amount("received", "receivedAsset"),
    fee: amount("fee", "feeAsset"),
    cash: paid ? { ...paid, direction: "paid" } : got && { ...got, direction: "received" },
    worth: amount("worth", "worthAsset"),
    note: text("note"),
  };
  if (text("answer")) movement.answer = { kind: row.meaning("answer", ANSWER_KINDS) };
  // The file may have been edited.
  const isMisshapen = Object.keys(checkShape(movement)).length > 0;
  if (isMisshapen || (paid && got)) row.reject("inconsistent-amounts", "type");
  return { movement };
}

/** As the ledger had it, without the aliases of exchanges. */
function assetIn(row: Cells<Column>, column: Column): string {
  const asset = row.text(column).toUpperCase();
  return TYPED_ASSET.test(asset) ? asset : row.asset(column);
}

function readPrice(row: Cells<Column>): TypedPrice {
  const [asset, price] = [assetIn(row, "receivedAsset"), row.figure("worth")];
  const currency =
    CURRENCIES.find((known) => known === row.asset("worthAsset")) ??
    row.reject("no-currency", "worth");
  const isPossible = price === "0" ? canBeWorthless(asset) : Number(price) > 0;
  if (!isPossible || asset === currency) row.reject("inconsistent-amounts", "type");
  return { asset, atMs: row.time("time"), currency, price };
}
