import type { EntryKind } from "../ledger/entry";

/**
 * A table gives either `sent…` and `received…`, or `quantity` and `asset`: signed, or with a `type`
 * and, for a trade, a `total` or a `price` in `currency`. The fee is on top of the amounts.
 */
export const MAPPING_FIELDS = [
  "date",
  "time",
  "type",
  "quantity",
  "asset",
  "price",
  "total",
  "currency",
  "sentQuantity",
  "sentAsset",
  "receivedQuantity",
  "receivedAsset",
  "feeQuantity",
  "feeAsset",
  "account",
  "note",
] as const;
export type MappingField = (typeof MAPPING_FIELDS)[number];

export interface ColumnMapping {
  /** Positions in the question's `headers`, from 0. */
  columns: Partial<Record<MappingField, number>>;
  /** The currency of prices, totals and fees where no column gives it. */
  currency?: string;
  /** What the table's own words for a type mean, beyond the usual French and English ones. */
  types?: Record<string, EntryKind | "ignore">;
}
