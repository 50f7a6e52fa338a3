import type { Cells } from "../cells/cells";
import type { Layout, Outcome } from "../layout";
import { order, withId } from "../outcomes";
import { krakenPair } from "./kraken-assets";
import { SIDES } from "./sides";

type Column = "id" | "pair" | "time" | "type" | "cost" | "fee" | "volume";

export const KRAKEN_TRADES: Layout<Column, "margin"> = {
  id: "kraken-trades",
  exchange: "Kraken",
  columns: {
    id: ["txid"],
    pair: ["pair"],
    time: ["time"],
    type: ["type"],
    cost: ["cost"],
    fee: ["fee"],
    volume: ["vol"],
  },
  optionalColumns: { margin: ["margin"] },
  telltale: "ordertxid",
  endsWithList: true,
  createReader: () => ({ read }),
};

/** The fee is given in the quote asset, even when it was taken in the other: only the ledger says so. */
function read(row: Cells<Column | "margin">): Outcome {
  const side = row.meaning("type", SIDES);
  const [base, quote] = krakenPair(row.text("pair")) ?? row.reject("unknown-pair", "pair");
  if (row.optionalAmount("margin", () => quote)) row.reject("derivatives", "margin");
  const details = { timeMs: row.time("time"), fee: row.optionalAmount("fee", () => quote) };
  return withId(
    order(row, side, row.amount("volume", base), row.amount("cost", quote), details),
    row.text("id"),
  );
}
