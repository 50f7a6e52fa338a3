import { eq } from "drizzle-orm";
import { AFFILIATE_NOTIFICATIONS } from "~/copy/affiliate";
import { commissionBaseCents, isWithinTerm, missingEntries } from "~/domain/affiliate/commission";
import { earnsCommission, type Suspicion, suspicionOf } from "~/domain/affiliate/self-referral";
import { type CustomerState, type PaidInvoice, paidInvoices } from "~/domain/billing/records";
import { DAY_MS } from "~/domain/durations";
import { billingInvoices } from "~db/schema/billing";
import { affiliatePayers, commissionEntries } from "~db/schema/commissions";
import type { Known } from "../billing/sync/known.server";
import type { Write } from "../commit.server";
import type { Context } from "../context.server";
import { notifyAdmins } from "../notifications/notify.server";

type Payer = typeof affiliatePayers.$inferSelect;

/** Brings the ledger to what a customer's payments have earned. Belongs after their invoices. */
export function commissionWrites(ctx: Context, known: Known, state: CustomerState): Write[] {
  const paid = paidInvoices(state.invoices);
  const [first] = paid;
  const stored = known.payer ?? (first && newPayer(known, first));
  if (!first || !stored) return [];

  const payer = { ...stored, suspicion: stored.suspicion ?? suspect(known, state) };
  const { suspicion } = payer;
  const isNewCase = suspicion !== null && !stored.suspicion;
  return [
    ctx.db
      .insert(affiliatePayers)
      .values(payer)
      .onConflictDoUpdate({ target: affiliatePayers.customerId, set: { suspicion } }),
    ...(isNewCase ? [notifyAdmins(ctx, AFFILIATE_NOTIFICATIONS.suspectCase)] : []),
    ...paid.flatMap((invoice) => invoiceWrites(ctx, known, payer, invoice, first)),
  ];
}

function newPayer({ affiliate, customerId }: Known, first: PaidInvoice): Payer | undefined {
  if (!affiliate) return undefined;
  const { id: userId, code } = affiliate;
  return {
    customerId,
    userId,
    code,
    firstPaidAtMs: first.paidAtMs,
    suspicion: null,
    decision: null,
  };
}

/** The member's own code is caught too: both addresses are then the same. */
function suspect(known: Known, { billingEmails }: CustomerState): Suspicion | null {
  const { affiliate, email, cardHolders } = known;
  if (!affiliate || !email) return null;
  return suspicionOf({
    affiliateEmail: affiliate.email,
    accountEmail: email,
    billingEmails,
    sharesCard: cardHolders.some(({ userId }) => userId === affiliate.id),
  });
}

function invoiceWrites(
  { db, nowMs, settings: { commissions: terms } }: Context,
  { affiliate, invoices, entries }: Known,
  { userId, suspicion, decision }: Payer,
  invoice: PaidInvoice,
  first: PaidInvoice,
): Write[] {
  const invoiceId = invoice.id;
  const fixedBps = invoices.find(({ id }) => id === invoiceId)?.commissionRateBps ?? null;
  const earns = affiliate && isWithinTerm(invoice, first, terms.months);
  const rateBps = fixedBps ?? (earns ? (affiliate.rateBps ?? terms.rateBps) : 0);

  const recorded = entries.filter((entry) => entry.invoiceId === invoiceId);
  const shared = {
    userId,
    invoiceId,
    rateBps,
    baseCents: commissionBaseCents(invoice),
    createdAtMs: nowMs,
    payableAtMs: recorded[0]?.payableAtMs ?? invoice.paidAtMs + terms.holdDays * DAY_MS,
  };
  const isEligible = earnsCommission(suspicion, decision);
  const writes = missingEntries(invoice, { rateBps, isEligible }, recorded).map((entry) =>
    db.insert(commissionEntries).values({ ...shared, ...entry }),
  );
  if (fixedBps !== null) return writes;
  const isThis = eq(billingInvoices.id, invoiceId);
  return [db.update(billingInvoices).set({ commissionRateBps: rateBps }).where(isThis), ...writes];
}
