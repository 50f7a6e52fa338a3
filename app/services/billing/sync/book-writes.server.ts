import { lossChanges } from "~/domain/billing/amounts";
import type { CustomerState, Invoice, Subscription } from "~/domain/billing/records";
import { recurringMoves as movesFor } from "~/domain/billing/recurring";
import {
  billingInvoices,
  billingLosses,
  billingSubscriptions,
  recurringMoves,
} from "~db/schema/billing";
import type { Write } from "../../commit.server";
import type { Runtime } from "../../context.server";
import type { Known } from "./known.server";

/** The copy of Stripe's records, and the dated movements that the finances add up. */
export function bookWrites(runtime: Runtime, known: Known, state: CustomerState): Write[] {
  return [
    ...state.subscriptions.flatMap((each) => subscriptionWrites(runtime, known, each, state)),
    ...state.invoices.flatMap((invoice) => invoiceWrites(runtime, known, invoice)),
  ];
}

function subscriptionWrites(
  { db, nowMs }: Runtime,
  { userId, subscriptions, moves }: Known,
  subscription: Subscription,
  { invoices }: CustomerState,
): Write[] {
  const subscriptionId = subscription.id;
  const recorded = moves.filter((move) => move.subscriptionId === subscriptionId);
  const writes: Write[] = movesFor(subscription, invoices, recorded, nowMs).map((move) =>
    db.insert(recurringMoves).values({ subscriptionId, ...move }),
  );
  const before = subscriptions.find(({ id }) => id === subscriptionId);
  if (isStored(subscription, before)) return writes;
  const upsert = db
    .insert(billingSubscriptions)
    .values({ userId, ...subscription })
    .onConflictDoUpdate({ target: billingSubscriptions.id, set: subscription });
  return [upsert, ...writes];
}

function invoiceWrites({ db, nowMs }: Runtime, known: Known, fetched: Invoice): Write[] {
  const before = known.invoices.find(({ id }) => id === fetched.id);
  // Stripe counts no attempt for a payment made by hand, which would hide the failure before it.
  const invoice = { ...fetched, hasFailed: fetched.hasFailed || Boolean(before?.hasFailed) };
  if (isStored(invoice, before)) return [];
  return [
    db
      .insert(billingInvoices)
      .values({ userId: known.userId, ...invoice })
      .onConflictDoUpdate({ target: billingInvoices.id, set: invoice }),
    ...lossChanges(before, invoice).map((change) =>
      db.insert(billingLosses).values({ invoiceId: invoice.id, ...change, atMs: nowMs }),
    ),
  ];
}

function isStored<T extends object>(fresh: T, stored: T | undefined): boolean {
  return Object.entries(fresh).every(([key, value]) => stored?.[key as keyof T] === value);
}
