import type { Amount } from "../../ledger/entry";
import type { Cells } from "../cells/cells";
import type { Layout, Outcome } from "../layout";
import { order } from "../outcomes";
import { gluedAmount, gluedFee, readPair } from "./binance-amounts";
import { SIDES } from "./sides";

type Column = "time" | "pair" | "type" | "quantity" | "total" | "fee";

const LONGEST_PAIR = 30;

export const BINANCE_TRADES: Layout<Column, never> = {
  id: "binance-trades",
  exchange: "Binance",
  columns: {
    time: ["Date(UTC)", "Time", "Time(UTC)", "Durée"],
    pair: ["Pair", "Paire"],
    type: ["Side", "Côté"],
    quantity: ["Executed", "Exécuté"],
    total: ["Amount", "Montant"],
    fee: ["Fee", "Frais"],
  },
  timeZone: "UTC",
  hasShortYearFirst: true,
  createReader: () => ({ read }),
};

export const BINANCE_OLD_TRADES: Layout<Column | "feeAsset", never> = {
  id: "binance-trades",
  exchange: "Binance",
  columns: {
    time: ["Date(UTC)"],
    pair: ["Market", "Pair"],
    type: ["Type"],
    quantity: ["Amount"],
    total: ["Total"],
    fee: ["Fee"],
    feeAsset: ["Fee Coin"],
  },
  hasShortYearFirst: true,
  createReader: () => ({ read: readOld }),
};

function read(row: Cells<Column>): Outcome {
  const side = row.meaning("type", SIDES);
  const [base, quote] = readSides(row);
  const fee = gluedFee(row, "fee", { base: base.asset, quote: quote.asset });
  return order(row, side, base, quote, { timeMs: row.time("time"), fee });
}

/** The pair is cut where both cells end with their part of it, so any quote asset is read. */
function readSides(row: Cells<Column>): [Amount, Amount] {
  const pair = row.text("pair").toUpperCase().replace(/[/_-]/, "");
  if (!/^[A-Z0-9]+$/.test(pair) || pair.length > LONGEST_PAIR) row.reject("unknown-pair", "pair");
  const [quantity, total] = [row.text("quantity"), row.text("total")];
  for (let cut = 1; cut < pair.length; cut++) {
    const base = gluedAmount(quantity, pair.slice(0, cut));
    const quote = base && gluedAmount(total, pair.slice(cut));
    if (base && quote) return [base, quote];
  }
  const { base, quote } = readPair(row);
  return [gluedAmount(quantity, base) ?? row.amount("quantity", base), row.amount("total", quote)];
}

function readOld(row: Cells<Column | "feeAsset">): Outcome {
  const side = row.meaning("type", SIDES);
  const { base, quote } = readPair(row);
  const fee = row.optionalAmount("fee", () => row.asset("feeAsset"));
  return order(row, side, row.amount("quantity", base), row.amount("total", quote), {
    timeMs: row.time("time"),
    fee,
  });
}
