import type { DateOrder } from "../history/calendar-dates";
import type { DecimalMark } from "../history/numbers";
import type { DecimalText, Movement } from "../ledger/entry";
import type { TypedPrice } from "../prices/price-data";
import type { LegGroup } from "./legs";
import type { ColumnMapping } from "./mapping";
import type { IgnoredReason, Refusal, RejectedReason } from "./reasons";

export const FORMAT_IDS = [
  "binance-statement",
  "binance-trades",
  "binance-orders",
  "kraken-ledgers",
  "kraken-trades",
  "coinbase",
  "bitpanda",
  "bitvavo",
  "cryptocom",
  "revolut",
  "coinhouse",
  "koinly",
  "vigie",
  "mapped",
] as const;
export type FormatId = (typeof FORMAT_IDS)[number];

/** The member's answers. Reading the same bytes with the same options gives the same result. */
export interface ReadOptions {
  /** An IANA zone for the times that state none, in place of the layout's own. */
  timeZone?: string;
  dateOrder?: DateOrder;
  decimalMark?: DecimalMark;
  /** Reads the file through these columns, whatever its header. */
  mapping?: ColumnMapping;
  /** In place of the exchange's name. A file that names an account on each row keeps those. */
  account?: string;
}

export interface ReadMovement {
  /**
   * The same whatever the order of the rows and the way the file was saved. Identical rows are
   * numbered, so all of them count and a second import adds none. Unique within a portfolio.
   */
  key: string;
  /** Counted from 1, as in an editor or a spreadsheet. */
  lines: number[];
  movement: Movement;
}

export interface IgnoredRow {
  line: number;
  reason: IgnoredReason;
  /** The operation or the asset, as the file names it. */
  value: string;
}

export interface RejectedRow {
  line: number;
  reason: RejectedReason;
  /** The header of the cell at fault, when it is a single cell. */
  column?: string;
  value: string;
}

export interface BalanceGap {
  line: number;
  asset: string;
  stated: DecimalText;
  expected: DecimalText;
}

/** Each stated balance against the one before it plus the row's change. */
export interface BalanceCheck {
  checkedRows: number;
  gaps: BalanceGap[];
}

/** Each of the `rowCount` data rows is in exactly one of the five lists. */
export interface Reading {
  outcome: "read";
  format: FormatId;
  /** The account of the rows that name none. */
  account: string;
  /** The zone assumed for times that state none; null when the file leaves nothing to assume. */
  timeZone: string | null;
  rowCount: number;
  /** From the rows that are a whole movement. */
  movements: ReadMovement[];
  /** From the rows that are only a side of one: `bookGroup` makes their movements. */
  groups: LegGroup[];
  /** Only our own export has any. */
  prices: { line: number; price: TypedPrice }[];
  ignored: IgnoredRow[];
  rejected: RejectedRow[];
  /** Null when the file has no balance column. */
  balances: BalanceCheck | null;
}

/** Read the file again with the option that `ask` names. */
export type Question = { outcome: "question" } & (
  | { ask: "dateOrder" | "decimalMark"; line: number; value: string }
  | { ask: "mapping"; headers: string[]; firstRows: string[][]; suggested: ColumnMapping }
);

export type ReadResult = Reading | Question | ({ outcome: "refused" } & Refusal);
