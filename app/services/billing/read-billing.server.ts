import { and, desc, eq, gt, isNotNull } from "drizzle-orm";
import * as z from "zod";
import { type Invoice, liveSubscription } from "~/domain/billing/records";
import { withdrawalDeadlineMs } from "~/domain/billing/requests";
import { billingInvoices, billingSubscriptions, contractRequests } from "~db/schema/billing";
import { entitlements } from "~db/schema/members";
import { defineService } from "../define.server";
import { PAGE_SIZE, pageField, toPage } from "../paging";
import { OWN_ACCOUNT } from "../policy.server";
import { receiptToken } from "./requests/receipt.server";

const RECENT_REQUESTS = 5;

export const readBilling = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ page: pageField }),
  async run(ctx, { page }) {
    const { db, actor, config, nowMs } = ctx;
    const [subscriptions, invoices, held, requests] = await db.batch([
      db.select().from(billingSubscriptions).where(eq(billingSubscriptions.userId, actor.id)),
      db
        .select()
        .from(billingInvoices)
        .where(and(eq(billingInvoices.userId, actor.id), gt(billingInvoices.totalCents, 0)))
        .orderBy(desc(billingInvoices.createdAtMs))
        .limit(PAGE_SIZE + 1)
        .offset((page - 1) * PAGE_SIZE),
      db
        .select()
        .from(entitlements)
        .where(and(eq(entitlements.userId, actor.id), gt(entitlements.endsAtMs, nowMs))),
      db
        .select()
        .from(contractRequests)
        .where(
          and(eq(contractRequests.userId, actor.id), isNotNull(contractRequests.confirmedAtMs)),
        )
        .orderBy(desc(contractRequests.requestedAtMs))
        .limit(RECENT_REQUESTS),
    ]);

    const subscription = liveSubscription(subscriptions) ?? null;
    const deadlineMs = subscription ? withdrawalDeadlineMs(subscription.startedAtMs) : 0;
    const endOf = (source: string): number | null =>
      held.find((each) => each.source === source)?.endsAtMs ?? null;
    return {
      isSetUp: config.stripe !== undefined,
      hasPortal: config.stripe !== undefined && subscriptions.length > 0,
      entitlement: actor.entitlement,
      subscription,
      accessEndMs: endOf("subscription"),
      trialEndMs: endOf("trial"),
      mayWithdraw: nowMs <= deadlineMs,
      invoices: toPage(
        invoices.map(({ commissionRateBps, userId, ...invoice }): Invoice => invoice),
        page,
      ),
      requests: requests.map(({ id, kind, requestedAtMs, outcome }) => ({
        token: receiptToken(ctx, id),
        kind,
        requestedAtMs,
        isDone: outcome !== null,
      })),
    };
  },
});

export type BillingOverview = Awaited<ReturnType<typeof readBilling>>;
