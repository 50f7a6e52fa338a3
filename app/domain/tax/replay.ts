import type { Movement } from "../ledger/entry";
import { parisYearStartMs } from "../paris";
import type { PriceData } from "../prices/price-data";
import { basisAfter, coveredUntilMs, type FiledForm, filedYear } from "./filed-form";
import { afterPurchase, type Basis, type Column, fillColumn, NO_BASIS } from "./form-2086";
import { type Holdings, isCoin, moveCoins } from "./holdings";
import { costOf, type Disposal, isDisposal, isPurchase, valueSale } from "./operations";
import { Valuer } from "./valuer";

export interface TaxBooks {
  /** As `settle` gives them: in order, with transfers joined and answers applied. */
  entries: readonly Movement[];
  /** Deposits and withdrawals of coins that nobody has explained. */
  questions: readonly Movement[];
  prices: PriceData;
  filed: FiledForm | null;
}

export interface TaxedSale {
  entry: Disposal;
  column: Column;
}

/** Where the member stands at the end of a year. */
export interface TaxPosition {
  year: number;
  sales: TaxedSale[];
  basis: Basis;
  holdings: Holdings;
  valuer: Valuer;
  /** The filed form that the year starts from. It must be of an earlier year. */
  filed: FiledForm | null;
  /** Transfers to explain that could change a figure. */
  unanswered: number;
  /** Deposits of coins that count for a cost of zero. */
  costless: number;
  /** Assets that were below zero at a sale, each with the time of the first such sale. */
  shortfalls: Map<string, number>;
}

/** One pass over the entries, sale by sale, across every account and portfolio. */
export function replayUntil(year: number, books: TaxBooks): TaxPosition {
  const filed = books.filed && filedYear(books.filed) < year ? books.filed : null;
  const coveredMs = filed ? coveredUntilMs(filed, books.entries) : Number.NEGATIVE_INFINITY;
  const [startMs, endMs] = [parisYearStartMs(year), parisYearStartMs(year + 1)];
  const position: TaxPosition = {
    year,
    filed,
    sales: [],
    basis: filed ? basisAfter(filed) : NO_BASIS,
    holdings: new Map(),
    valuer: new Valuer(books.prices),
    unanswered: books.questions.filter(
      ({ timeMs, kind }) => timeMs < endMs && (timeMs > coveredMs || kind === "withdrawal"),
    ).length,
    costless: 0,
    shortfalls: new Map(),
  };

  for (const entry of books.entries) {
    if (entry.timeMs >= endMs) break;
    if (entry.timeMs <= coveredMs) moveCoins(position.holdings, entry);
    else if (isDisposal(entry)) sell(position, entry, entry.timeMs >= startMs);
    else acquire(position, entry);
  }
  return position;
}

function acquire(position: TaxPosition, entry: Movement): void {
  const { basis, holdings, valuer } = position;
  if (entry.kind === "deposit" && isCoin(entry.received)) position.costless += 1;
  if (isPurchase(entry)) position.basis = afterPurchase(basis, costOf(entry, valuer));
  moveCoins(holdings, entry);
}

function sell(position: TaxPosition, entry: Disposal, isOfTheYear: boolean): void {
  const { basis, holdings, valuer, shortfalls } = position;
  const { column, after } = fillColumn(basis, valueSale(entry, holdings, valuer));
  position.basis = after;
  moveCoins(holdings, entry);
  for (const [asset, balance] of holdings) {
    if (balance.isNeg() && !shortfalls.has(asset)) shortfalls.set(asset, entry.timeMs);
  }
  if (isOfTheYear) position.sales.push({ entry, column });
  // With a basis that is known, no earlier price matters to this year: do not ask for them.
  else if (after.acquired && after.soultes && after.netCost) valuer.forgetMissing();
}
