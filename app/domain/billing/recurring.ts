import { shareOf, sumOf } from "./amounts";
import { type Invoice, paidInvoices, type Subscription } from "./records";

/** A step of the monthly recurring revenue, before VAT. */
export interface RecurringMove {
  atMs: number;
  deltaCents: number;
  /** 1 when a subscription starts to pay, -1 when it stops, 0 for a change of plan. */
  deltaPayers: number;
}

/** The moves that bring those `recorded` up to date. A subscription counts from its first payment. */
export function recurringMoves(
  subscription: Subscription,
  invoices: readonly Invoice[],
  recorded: readonly RecurringMove[],
  nowMs: number,
): RecurringMove[] {
  const { id, state, priceCents, endsAtMs } = subscription;
  const paid = paidInvoices(invoices).filter(({ subscriptionId }) => subscriptionId === id);
  const [first] = paid;
  if (!first) return [];

  // The largest payment tells the customer's VAT rate with the least rounding.
  const largest = paid.reduce((a, b) => (b.paidCents > a.paidCents ? b : a));
  const netCents = priceCents - shareOf(priceCents, largest.paidTaxCents, largest.paidCents);
  const start =
    recorded.length === 0 ? [{ atMs: first.paidAtMs, deltaCents: netCents, deltaPayers: 1 }] : [];

  const sofar = [...recorded, ...start];
  const isPaying = state === "active" || state === "past_due";
  const deltaCents = (isPaying ? netCents : 0) - sumOf(sofar, (move) => move.deltaCents);
  const deltaPayers = Number(isPaying) - sumOf(sofar, (move) => move.deltaPayers);
  if (deltaCents === 0 && deltaPayers === 0) return start;
  const atMs = state === "ended" ? (endsAtMs ?? nowMs) : nowMs;
  return [...start, { atMs, deltaCents, deltaPayers }];
}
