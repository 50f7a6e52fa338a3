import type Stripe from "stripe";
import { shareOf, sumOf } from "~/domain/billing/amounts";
import { addMonths } from "~/domain/billing/months";
import {
  INVOICE_STATES,
  type Invoice,
  type Subscription,
  type SubscriptionState,
} from "~/domain/billing/records";
import { PLANS } from "~/domain/plans";
import { planOf } from "./catalogue.server";
import { idOf, toMs } from "./client.server";

/** Any other, such as `unpaid`, `paused` or `incomplete`, opens nothing but may still recover. */
const STATES: Record<string, SubscriptionState> = {
  trialing: "trialing",
  active: "active",
  past_due: "past_due",
  canceled: "ended",
  incomplete_expired: "ended",
};

/** Null for a subscription to something that the account sells besides Vigie. */
export function toSubscription(source: Stripe.Subscription): Subscription | null {
  const item = source.items.data.find(({ price }) => planOf(price));
  const plan = planOf(item?.price);
  if (!item || !plan) return null;

  const state = STATES[source.status] ?? "suspended";
  const startedAtMs = toMs(source.start_date ?? source.created) ?? 0;
  const periodStartMs = toMs(item.current_period_start) ?? startedAtMs;
  const periodEndMs = toMs(item.current_period_end) ?? addMonths(periodStartMs, 1);
  const plannedEndMs = toMs(source.cancel_at) ?? (source.cancel_at_period_end ? periodEndMs : null);
  return {
    id: source.id,
    itemId: item.id,
    plan,
    priceCents: item.price.unit_amount ?? PLANS[plan].priceCents,
    state,
    startedAtMs,
    periodStartMs,
    periodEndMs,
    endsAtMs: state === "ended" ? toMs(source.ended_at ?? source.canceled_at) : plannedEndMs,
  };
}

export type Losses = Pick<Invoice, "refundedCents" | "disputedCents">;

/** Null for a draft, which the customer has not been sent. */
export function toInvoice(source: Stripe.Invoice, losses: readonly Losses[]): Invoice | null {
  const state = INVOICE_STATES.find((known) => known === source.status);
  if (!state) return null;

  const isPaid = state === "paid";
  const paidCents = isPaid ? source.amount_paid : 0;
  const totalCents = source.total ?? paidCents;
  const createdAtMs = toMs(source.created) ?? 0;
  return {
    id: source.id,
    subscriptionId: idOf(source.parent?.subscription_details?.subscription),
    number: source.number ?? null,
    state,
    totalCents,
    paidCents,
    paidTaxCents: shareOf(taxCentsOf(source), paidCents, totalCents),
    refundedCents: sumOf(losses, (loss) => loss.refundedCents),
    disputedCents: sumOf(losses, (loss) => loss.disputedCents),
    hasFailed: (source.attempt_count ?? 0) > (isPaid ? 1 : 0),
    createdAtMs,
    paidAtMs: isPaid ? (toMs(source.status_transitions?.paid_at) ?? createdAtMs) : null,
    url: source.hosted_invoice_url ?? null,
  };
}

function taxCentsOf({ total, total_excluding_tax, total_taxes }: Stripe.Invoice): number {
  if (total_taxes?.length) return sumOf(total_taxes, ({ amount }) => amount);
  return typeof total_excluding_tax === "number" ? total - total_excluding_tax : 0;
}

/** An inquiry (`warning_…`) takes no money, and a dispute that is won gives it back. */
export function withholdsMoney({ status }: Stripe.Dispute): boolean {
  return status !== "won" && status !== "prevented" && !status.startsWith("warning_");
}
