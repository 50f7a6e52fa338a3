import { and, eq, inArray } from "drizzle-orm";
import { BILLING_NOTIFICATIONS } from "~/copy/billing";
import { paidEntitlement } from "~/domain/billing/access";
import type { CustomerState, Subscription } from "~/domain/billing/records";
import { billingCards, billingCustomers } from "~db/schema/billing";
import { entitlements } from "~db/schema/members";
import type { Write } from "../../commit.server";
import type { Runtime } from "../../context.server";
import { notify } from "../../notifications/notify.server";
import { queueNotice } from "../queue-notice.server";
import type { Known } from "./known.server";
import { markDue } from "./mark-due.server";

/** What needs a living account: its access, its cards and its news. */
export function memberWrites(runtime: Runtime, known: Known, state: CustomerState): Write[] {
  if (known.email === undefined) return [];
  return [
    accessWrite(runtime, known.userId, state),
    ...cardWrites(runtime, known),
    ...state.subscriptions.flatMap((each) => subscriptionNews(runtime, known, each)),
    ...failureNews(runtime, known, state),
  ];
}

function accessWrite({ db, nowMs }: Runtime, userId: string, state: CustomerState): Write {
  const held = paidEntitlement(state.subscriptions, state.invoices, nowMs);
  if (!held) {
    return db
      .delete(entitlements)
      .where(and(eq(entitlements.userId, userId), eq(entitlements.source, "subscription")));
  }
  return db
    .insert(entitlements)
    .values({ userId, ...held })
    .onConflictDoUpdate({ target: [entitlements.userId, entitlements.source], set: held });
}

function cardWrites(runtime: Runtime, { userId, cardHashes, cardHolders }: Known): Write[] {
  const { db } = runtime;
  const own = cardHolders.filter((card) => card.userId === userId).map((card) => card.cardHash);
  const fresh = cardHashes.filter((hash) => !own.includes(hash));
  if (fresh.length === 0) return [];
  const holders = db
    .select({ userId: billingCards.userId })
    .from(billingCards)
    .where(inArray(billingCards.cardHash, fresh));
  return [
    // Whoever paid with this card earlier may have been referred by this member.
    markDue(runtime, inArray(billingCustomers.userId, holders)),
    db.insert(billingCards).values(fresh.map((cardHash) => ({ userId, cardHash }))),
  ];
}

function subscriptionNews(runtime: Runtime, known: Known, { id, state }: Subscription): Write[] {
  const before = known.subscriptions.find((old) => old.id === id)?.state;
  const wasClosed = before === undefined || before === "suspended";
  if (wasClosed && (state === "active" || state === "trialing")) {
    return [queueNotice(runtime, "subscribed", id)];
  }
  const hasJustEnded = state === "ended" && before !== undefined && before !== "ended";
  return hasJustEnded ? [queueNotice(runtime, "ended", id)] : [];
}

function failureNews(runtime: Runtime, known: Known, state: CustomerState): Write[] {
  const told = known.invoices.filter(({ hasFailed }) => hasFailed).map(({ id }) => id);
  return state.invoices
    .filter(
      (invoice) => invoice.hasFailed && invoice.state === "open" && !told.includes(invoice.id),
    )
    .flatMap(({ id }) => [
      queueNotice(runtime, "payment-failed", id),
      notify(runtime, known.userId, BILLING_NOTIFICATIONS.paymentFailed),
    ]);
}
