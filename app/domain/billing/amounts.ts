import type { Invoice } from "./records";

export const BPS_IN_WHOLE = 10_000;

/** `cents × part / whole`, to the nearest cent. */
export function shareOf(cents: number, part: number, whole: number): number {
  return whole > 0 ? Math.round((cents * part) / whole) : 0;
}

export function sumOf<T>(items: readonly T[], cents: (item: T) => number): number {
  return items.reduce((sum, item) => sum + cents(item), 0);
}

export const LOSS_KINDS = ["refund", "dispute"] as const;
export type LossKind = (typeof LOSS_KINDS)[number];

type Losses = Pick<Invoice, "paidCents" | "refundedCents" | "disputedCents">;

/**
 * What refunds and disputes take from `cents`, an amount that follows a payment: the payment
 * itself, its VAT, its commission. Rounding is on running totals, so that the parts never add up to
 * more than the whole.
 */
export function lossesOn(cents: number, invoice: Losses): Record<LossKind, number> {
  const { paidCents, refundedCents, disputedCents } = invoice;
  const taken = (lost: number): number => shareOf(cents, Math.min(lost, paidCents), paidCents);
  const refund = taken(refundedCents);
  return { refund, dispute: taken(refundedCents + disputedCents) - refund };
}

export interface LossChange {
  kind: LossKind;
  /** Negative when money comes back: a dispute won, a refund that failed. */
  amountCents: number;
  taxCents: number;
}

export function lossChanges(before: Invoice | undefined, after: Invoice): LossChange[] {
  const change = (kind: LossKind, of: "paidCents" | "paidTaxCents"): number =>
    lossesOn(after[of], after)[kind] - (before ? lossesOn(before[of], before)[kind] : 0);
  return LOSS_KINDS.map((kind) => ({
    kind,
    amountCents: change(kind, "paidCents"),
    taxCents: change(kind, "paidTaxCents"),
  })).filter(({ amountCents, taxCents }) => amountCents !== 0 || taxCents !== 0);
}
