import { BPS_IN_WHOLE, lossesOn, shareOf, sumOf } from "../billing/amounts";
import { addMonths } from "../billing/months";
import type { Invoice } from "../billing/records";
import { DAY_MS } from "../durations";

export interface CommissionTerms {
  rateBps: number;
  /** Counted from the referred member's first payment. */
  months: number;
  holdDays: number;
}

export const DEFAULT_TERMS: CommissionTerms = { rateBps: 2000, months: 12, holdDays: 30 };

/** `review` takes back the commissions of a case found suspect, or returns them once it is cleared. */
export const ENTRY_KINDS = ["commission", "refund", "dispute", "review"] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export interface Entry {
  kind: EntryKind;
  amountCents: number;
}

export function isWithinTerm(invoice: Invoice, first: Invoice, months: number): boolean {
  // A renewal is invoiced within moments of its anniversary, on either side of it.
  return invoice.createdAtMs < addMonths(first.createdAtMs, months) - DAY_MS;
}

export function commissionBaseCents({ paidCents, paidTaxCents }: Invoice): number {
  return paidCents - paidTaxCents;
}

/**
 * The entries that bring an invoice's ledger to what is due on it today. No amount is ever edited,
 * and the sum depends on the invoice alone: not on how many steps led to it, nor on their order.
 */
export function missingEntries(
  invoice: Invoice,
  { rateBps, isEligible }: { rateBps: number; isEligible: boolean },
  recorded: readonly Entry[],
): Entry[] {
  if (!isEligible && recorded.length === 0) return [];
  const commission = shareOf(commissionBaseCents(invoice), rateBps, BPS_IN_WHOLE);
  const { refund, dispute } = lossesOn(commission, invoice);
  const due: Record<EntryKind, number> = {
    commission,
    refund: -refund,
    dispute: -dispute,
    review: isEligible ? 0 : refund + dispute - commission,
  };
  return ENTRY_KINDS.map((kind) => ({
    kind,
    amountCents: due[kind] - sumOf(recorded, (old) => (old.kind === kind ? old.amountCents : 0)),
  })).filter(({ amountCents }) => amountCents !== 0);
}

export type EntryStatus = "pending" | "payable" | "in-batch" | "paid" | "reversed";

export interface Settlement {
  amountCents: number;
  payableAtMs: number;
  batchId: number | null;
  paidAtMs: number | null;
}

export function entryStatus(entry: Settlement, nowMs: number): EntryStatus {
  if (entry.amountCents < 0) return "reversed";
  if (entry.paidAtMs !== null) return "paid";
  if (entry.batchId !== null) return "in-batch";
  return entry.payableAtMs > nowMs ? "pending" : "payable";
}
