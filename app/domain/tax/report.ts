import type { Figure } from "../books/figure";
import { Decimal } from "../ledger/decimal";
import type { Amount, DecimalText } from "../ledger/entry";
import { accountsOf, type TaxAccount } from "./accounts";
import { assess } from "./assess";
import { toCents } from "./figure";
import type { FiledForm } from "./filed-form";
import { type Column, FORM_LINES } from "./form-2086";
import { rateOf, type TaxRate } from "./rates";
import { replayUntil, type TaxBooks, type TaxedSale, type TaxPosition } from "./replay";
import type { MissingPrice } from "./valuer";

/** Euros to the cent. Null is unknown. */
export type Euros = DecimalText | null;

export interface TaxLine {
  /** Line 211. */
  timeMs: number;
  kind: "sale" | "payment" | "swap";
  account: string;
  sold: Amount;
  column: Column<Euros>;
}

/** Why figures that are known may still change. */
export interface Doubts {
  unanswered: number;
  shortfalls: { asset: string; timeMs: number }[];
}

export interface TaxSummary {
  year: number;
  saleCount: number;
  netProceeds: Euros;
  netGain: Euros;
  exempt: boolean | null;
  /** In whole euros, as form 2042-C takes them. */
  box3AN: Euros;
  box3BN: Euros;
  rate: TaxRate;
  tax: Euros;
  doubts: Doubts;
  /** Deposits of coins that count for a cost of zero. */
  costless: number;
  filed: FiledForm | null;
}

export interface TaxReport {
  summary: TaxSummary;
  /** Oldest first. `toLine` rounds one for display. */
  sales: TaxedSale[];
  missing: MissingPrice[];
  accounts: TaxAccount[];
}

export function buildReport(year: number, books: TaxBooks): TaxReport {
  const position = replayUntil(year, books);
  const { sales, valuer } = position;
  return {
    summary: summarise(position),
    sales,
    // A purchase made after the year's last sale changes nothing in it.
    missing: sales.some(hasUnknown) ? valuer.missing() : [],
    accounts: accountsOf(year, books.entries),
  };
}

export function doubtsOf({ unanswered, shortfalls }: TaxPosition): Doubts {
  return {
    unanswered,
    shortfalls: Array.from(shortfalls, ([asset, timeMs]) => ({ asset, timeMs })),
  };
}

export function isProvisional({ unanswered, shortfalls }: Doubts): boolean {
  return unanswered > 0 || shortfalls.length > 0;
}

export function toLine({ entry, column }: TaxedSale): TaxLine {
  const { timeMs, account, sent, received, cash } = entry;
  const rounded = FORM_LINES.map((line) => [line, toCents(column[line])]);
  const trade = cash ? "swap" : "sale";
  return {
    timeMs,
    kind: received ? trade : "payment",
    account,
    sold: sent,
    column: Object.fromEntries(rounded),
  };
}

function summarise(position: TaxPosition): TaxSummary {
  const { year, sales, costless, filed } = position;
  const columns = sales.map(({ column }) => column);
  const { netProceeds, netGain, exempt, declared, tax } = assess(year, columns);
  return {
    year,
    saleCount: sales.length,
    netProceeds: toCents(netProceeds),
    netGain: toCents(netGain),
    exempt,
    box3AN: toBox(declared),
    box3BN: toBox(declared?.neg() ?? null),
    rate: rateOf(year),
    tax: toCents(tax),
    doubts: doubtsOf(position),
    costless,
    filed,
  };
}

function toBox(figure: Figure): Euros {
  return figure && Decimal.max(figure, 0).toDecimalPlaces(0).toFixed();
}

function hasUnknown({ column }: TaxedSale): boolean {
  return FORM_LINES.some((line) => column[line] === null);
}
