import type { PlanId } from "../plans";

/** Stripe's states, folded into those that Vigie tells apart. */
export const SUBSCRIPTION_STATES = [
  "trialing",
  "active",
  "past_due",
  "suspended",
  "ended",
] as const;
export type SubscriptionState = (typeof SUBSCRIPTION_STATES)[number];

export interface Subscription {
  id: string;
  /** The one line of the subscription, which a change of plan replaces. */
  itemId: string;
  plan: PlanId;
  /** Per month, VAT included. */
  priceCents: number;
  state: SubscriptionState;
  startedAtMs: number;
  periodStartMs: number;
  periodEndMs: number;
  /** When it ended, or will if nobody resumes it. */
  endsAtMs: number | null;
}

export const INVOICE_STATES = ["open", "paid", "void", "uncollectible"] as const;
export type InvoiceState = (typeof INVOICE_STATES)[number];

/** Amounts include VAT. */
export interface Invoice {
  id: string;
  subscriptionId: string | null;
  number: string | null;
  state: InvoiceState;
  totalCents: number;
  /** Less than the total when a credit covered a part of it. */
  paidCents: number;
  /** The VAT within `paidCents`. */
  paidTaxCents: number;
  refundedCents: number;
  /** Withheld by the payer's bank: a dispute that is open or lost. */
  disputedCents: number;
  hasFailed: boolean;
  createdAtMs: number;
  paidAtMs: number | null;
  url: string | null;
}

export type PaidInvoice = Invoice & { paidAtMs: number };

/** All that Stripe holds about one customer. */
export interface CustomerState {
  subscriptions: Subscription[];
  invoices: Invoice[];
  billingEmails: string[];
  cardFingerprints: string[];
}

/** Oldest first. A trial's invoice is "paid" too, for nothing, and is left out. */
export function paidInvoices(invoices: readonly Invoice[]): PaidInvoice[] {
  return invoices
    .filter((invoice): invoice is PaidInvoice => invoice.paidAtMs !== null && invoice.paidCents > 0)
    .sort((a, b) => a.createdAtMs - b.createdAtMs);
}

/** The newest that has not ended. */
export function liveSubscription<S extends Subscription>(all: readonly S[]): S | undefined {
  return all.filter(({ state }) => state !== "ended").sort(newestFirst)[0];
}

export function newestFirst(a: Subscription, b: Subscription): number {
  return b.startedAtMs - a.startedAtMs;
}
