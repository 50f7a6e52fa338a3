import { and, eq, exists, sql } from "drizzle-orm";
import * as z from "zod";
import { BILLING, BILLING_NOTIFICATIONS } from "~/copy/billing";
import { FIELDS } from "~/copy/errors";
import { BILLING_PATH } from "~/domain/billing/paths";
import { liveSubscription } from "~/domain/billing/records";
import { DAY_MS } from "~/domain/durations";
import { PLAN_IDS } from "~/domain/plans";
import { OutboundError } from "~/platform/outbound.server";
import type { StripeKey } from "~/platform/stripe/client.server";
import { createCustomer } from "~/platform/stripe/customer.server";
import { closeCheckout, createCheckout } from "~/platform/stripe/hosted-pages.server";
import { billingCustomers } from "~db/schema/billing";
import { entitlements } from "~db/schema/members";
import { commit, guard } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { notifyAdmins } from "../notifications/notify.server";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { countWithin } from "../throttle.server";
import { findCustomer, throttleStripeCalls } from "./customer.server";
import { askStripe } from "./stripe-key.server";
import { syncCustomer } from "./sync/sync-customer.server";

/** Returns the address of Stripe's page. Nothing opens until Stripe says so. */
export const startCheckout = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ plan: z.enum(PLAN_IDS, FIELDS.unknownChoice) }),
  run: (ctx, { plan }) =>
    askStripe(ctx, async (keys) => {
      const { db, actor, config, nowMs } = ctx;
      await throttleStripeCalls(ctx);
      const customer = await readyCustomer(ctx, keys);
      const [trial] = await db
        .select()
        .from(entitlements)
        .where(and(eq(entitlements.userId, actor.id), eq(entitlements.source, "trial")));
      const page = config.appUrl + BILLING_PATH;
      const { id, url } = await createCheckout(keys, {
        customer: customer.id,
        userId: actor.id,
        plan,
        nowMs,
        trialEndMs: trial?.endsAtMs ?? null,
        notice: BILLING.checkoutNotice(`${config.appUrl}/legal#terms`),
        successUrl: `${page}?retour=paiement`,
        cancelUrl: page,
      }).catch((error) => warnAdmins(ctx, error));

      // Of two tabs at once, only one learns an address at which to pay.
      const isThis = eq(billingCustomers.id, customer.id);
      const isSame = sql`${billingCustomers.checkoutId} is ${customer.checkoutId}`;
      const unchanged = db.select().from(billingCustomers).where(and(isThis, isSame));
      await commit(ctx, [
        guard(ctx, exists(unchanged), new Refusal("conflict", BILLING.otherCheckout)),
        db.update(billingCustomers).set({ checkoutId: id }).where(isThis),
      ]);
      return url;
    }),
});

/** The member's customer, with no subscription and no open Checkout. */
async function readyCustomer(
  ctx: Context<Member>,
  keys: StripeKey,
): Promise<{ id: string; checkoutId: string | null }> {
  const { db, actor, nowMs } = ctx;
  const known = await findCustomer(ctx, actor.id);
  if (!known) {
    const id = await createCustomer(keys, actor);
    const row = { id, userId: actor.id, syncDueAtMs: nowMs + DAY_MS };
    await db.insert(billingCustomers).values(row).onConflictDoNothing();
    return { id, checkoutId: null };
  }

  if (known.checkoutId) await closeCheckout(keys, known.checkoutId);
  // Asks Stripe, not our copy: the news of a payment may still be on its way.
  const state = await syncCustomer(ctx, known.id);
  if (liveSubscription(state?.subscriptions ?? [])) {
    throw new Refusal("conflict", BILLING.alreadySubscribed);
  }
  return known;
}

/** Until Stripe Tax is on, Stripe refuses every order, and only the members would know. */
async function warnAdmins(ctx: Context, error: unknown): Promise<never> {
  if (error instanceof OutboundError && error.problem === "refused") {
    const daily = { key: ["checkout-refused"], max: 1, windowMinutes: 24 * 60 };
    await commit(ctx, [
      ...countWithin(ctx, [daily]),
      notifyAdmins(ctx, BILLING_NOTIFICATIONS.checkoutRefused),
    ]).catch((failure) => {
      if (!(failure instanceof Refusal)) throw failure;
    });
  }
  throw error;
}
