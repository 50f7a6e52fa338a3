import type { Movement } from "../../ledger/entry";
import type { TypedPrice } from "../../prices/price-data";
import type { WaitingReason } from "../book-group";
import type { IgnoredRow, RejectedRow } from "../reading";

export const ROW_STATUSES = ["imported", "duplicate", "ignored", "rejected"] as const;
export type RowStatus = (typeof ROW_STATUSES)[number];

/** In rows of the file. `read` is the sum of the others. */
export type RowCounts = Record<RowStatus | "read", number>;

/** Shortens a key of any length. */
export type Digest = (key: string) => string;

/** A movement that the file calls for, and the rows behind it. */
export interface Proposal {
  fingerprint: string;
  lines: number[];
  movement: Movement;
}

/** An entry that is already in the books, and may be what a row tells again. */
export interface Existing {
  /** Null for a typed entry. */
  fingerprint: string | null;
  /** `same` is a file of the same layout, read in the same time zone. */
  source: "typed" | "same" | "other";
  /** Whether its account is the exchange's own name, rather than one that a member chose. */
  namesExchange: boolean;
  /** Whether its file has no seconds while the new one has, or the other way round. */
  differsInPrecision: boolean;
  movement: Movement;
}

export interface Lookalike {
  /** Shared by the rows that stand or fall together. */
  key: string;
  twins: Existing[];
}

export interface BookedItem extends Proposal {
  status: "imported" | "duplicate";
  lookalike?: Lookalike;
}

/** A typed price, from our own export. */
export interface PriceItem {
  status: "imported" | "duplicate";
  lines: number[];
  price: TypedPrice;
}

export type LeftItem = { lines: number[] } & (
  | ({ status: "ignored" } & Omit<IgnoredRow, "line">)
  | ({ status: "rejected" } & Omit<RejectedRow, "line">)
  | { status: "rejected"; waiting: WaitingReason }
);

/** What becomes of one or several rows. */
export type Item = BookedItem | PriceItem | LeftItem;

export function countRows(items: readonly Item[]): RowCounts {
  const counts = { read: 0, imported: 0, duplicate: 0, ignored: 0, rejected: 0 };
  for (const { status, lines } of items) {
    counts[status] += lines.length;
    counts.read += lines.length;
  }
  return counts;
}

export function isLookalike(item: Item): boolean {
  return "lookalike" in item;
}
