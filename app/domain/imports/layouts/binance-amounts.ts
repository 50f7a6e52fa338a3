import type { Amount } from "../../ledger/entry";
import { parseExchangePair } from "../../markets/exchange-pairs";
import { parseSymbol } from "../../markets/symbol";
import { toAsset } from "../cells/assets";
import type { Cells } from "../cells/cells";
import { absolute, embeddedDecimal } from "../cells/figures";

const LONGEST_TICKER = 20;

export type Pair = { base: string; quote: string };

/** `BTCUSDT` or `BTC/USDT`. */
export function readPair(row: Pick<Cells<"pair">, "text" | "reject">): Pair {
  const text = row.text("pair");
  return (
    parseSymbol(text.replace(/[/_]/, "-")) ??
    parseExchangePair("binance", text) ??
    row.reject("unknown-pair", "pair")
  );
}

/** The unsigned number in a cell that ends with this asset: `5.11INCH` is 5.1 of 1INCH. */
export function gluedAmount(cell: string, asset: string): Amount | null {
  if (!cell.toUpperCase().endsWith(asset)) return null;
  const quantity = embeddedDecimal(cell.slice(0, -asset.length).trim());
  return quantity === null ? null : { asset, quantity: absolute(quantity) };
}

/** A fee is in one of the pair's assets, or in another whose name starts with a letter. */
export function gluedFee<Column extends string>(
  row: Cells<Column>,
  column: Column,
  pair: Pair,
): Amount | undefined {
  const cell = row.text(column);
  if (/^[0.,]*$/.test(cell)) return undefined;
  const other = toAsset(/[a-z][a-z0-9]*$/i.exec(cell.slice(-LONGEST_TICKER))?.[0] ?? "");
  const assets = other ? [pair.base, pair.quote, other] : [];
  const fee =
    assets.map((asset) => gluedAmount(cell, asset)).find(Boolean) ??
    row.reject("not-a-number", column);
  return fee.quantity === "0" ? undefined : fee;
}
