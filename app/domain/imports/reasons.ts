/** The row is understood, and changes no holding. */
export type IgnoredReason =
  | "internal-move"
  | "not-crypto"
  | "not-completed"
  | "repeated-by-exchange"
  | "repeated-row"
  | "order-summary"
  | "zero-amount"
  | "not-data";

/** The row may change a holding, and cannot be booked. */
export type RejectedReason =
  | "cell-count"
  | "empty-cell"
  | "not-a-number"
  | "not-a-time"
  | "unknown-time-zone"
  | "not-an-asset"
  | "no-currency"
  | "unknown-pair"
  | "unknown-operation"
  | "derivatives"
  | "wrong-sign"
  | "inconsistent-amounts"
  | "unreadable-conversion"
  | "fill-without-order"
  | "missing-fills";

export type Refusal =
  | { reason: "empty" | "unreadable" | "old-excel" | "several-sheets" | "incomplete-mapping" }
  | { reason: "too-many-bytes" | "too-large-inflated" | "too-many-rows"; limit: number }
  | { reason: "futures"; exchange: string }
  | { reason: "unclosed-quote"; line: number }
  | { reason: "missing-column" | "repeated-column"; column: string }
  | { reason: "unknown-time-zone"; value: string };

/** Thrown while reading a file, and returned as a refusal by `readExport`. */
export class FileRefused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.reason);
  }
}
