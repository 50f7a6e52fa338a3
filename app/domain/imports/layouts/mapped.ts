import type { Amount } from "../../ledger/entry";
import { UNNAMED_ACCOUNTS } from "../../ledger/unnamed-accounts";
import { toAsset } from "../cells/assets";
import type { Cells } from "../cells/cells";
import { isNegative, times } from "../cells/figures";
import { toWord } from "../cells/words";
import type { Draft, Layout, Outcome } from "../layout";
import type { ColumnMapping, MappingField } from "../mapping";
import { fromSides, readSides, USUAL_TYPES, type UsualType } from "./usual-types";

/** The mapping's `date` is the column `time` of every layout, and its `time` is `clock`. */
type Column = Exclude<MappingField, "date"> | "clock";
type Row = Cells<Column>;
type Sides = Pick<Draft, "sent" | "received" | "worth">;

export function mappedLayout(mapping: ColumnMapping): Layout<never, Column> {
  const chosen = Object.entries(mapping.types ?? {}).map(
    ([name, type]) => [toWord(name), type] as const,
  );
  const types = new Map<string, UsualType>([...USUAL_TYPES, ...chosen]);
  const currency = toAsset(mapping.currency ?? "");
  return {
    id: "mapped",
    exchange: UNNAMED_ACCOUNTS.mapped,
    columns: {},
    timeZone: "Europe/Paris",
    isGeneric: true,
    createReader: () => ({ read: (row) => read(row, types, currency) }),
  };
}

function read(row: Row, types: ReadonlyMap<string, UsualType>, fallback: string | null): Outcome {
  const type = row.text("type") ? row.meaning("type", types) : undefined;
  const timeMs = row.time("time", "clock");
  if (type === "ignore") return fromSides(row, type, { timeMs });
  const [base = "", quote = ""] = row.text("asset").split(/[/_-]/);
  /** The currency of a cell: in its own column, in the pair, beside the number, or chosen once. */
  const currencyOf = (column: Column): string =>
    (row.text("currency")
      ? row.asset("currency")
      : (toAsset(quote) ?? toAsset(row.figureWithUnit(column).unit) ?? fallback)) ??
    row.reject("no-currency", column);
  const sides =
    row.text("quantity") || row.text("asset")
      ? readQuantity(row, type, toAsset(base) ?? row.reject("not-an-asset", "asset"), currencyOf)
      : readSides(row, ["sentQuantity", "sentAsset"], ["receivedQuantity", "receivedAsset"]);
  const feeAsset = (): string =>
    row.text("feeAsset")
      ? row.asset("feeAsset")
      : (toAsset(row.figureWithUnit("feeQuantity").unit) ?? currencyOf("feeQuantity"));
  return fromSides(row, type, {
    timeMs,
    ...sides,
    fee: row.optionalAmount("feeQuantity", feeAsset),
    account: row.text("account") || undefined,
    note: row.text("note") || undefined,
  });
}

/** One quantity, whose direction is given by the type or else by its sign. */
function readQuantity(
  row: Row,
  type: UsualType | undefined,
  asset: string,
  currencyOf: (column: Column) => string,
): Sides {
  const coin = row.optionalAmount("quantity", () => asset);
  if (!coin) return row.text("quantity") ? {} : row.reject("empty-cell", "quantity");
  const isMinus = isNegative(row.figure("quantity", asset));
  const money = moneyOf(row, coin, currencyOf);
  const isIn = type === "buy" || type === "deposit" || type === "reward";
  if (isIn && isMinus) row.reject("wrong-sign", "quantity");
  const isOut = type === undefined || type === "swap" || type === "transfer" ? isMinus : !isIn;
  const isTrade = type === undefined || type === "buy" || type === "sell" || type === "swap";
  const other = isTrade ? money : undefined;
  return isOut
    ? { sent: coin, received: other, worth: money }
    : { sent: other, received: coin, worth: money };
}

function moneyOf(
  row: Row,
  coin: Amount,
  currencyOf: (column: Column) => string,
): Amount | undefined {
  const total = row.optionalAmount("total", () => currencyOf("total"));
  if (total) return total;
  const price = row.optionalAmount("price", () => currencyOf("price"));
  return price && { asset: price.asset, quantity: times(coin.quantity, price.quantity) };
}
