import { eq } from "drizzle-orm";
import * as z from "zod";
import { BILLING } from "~/copy/billing";
import { FIELDS } from "~/copy/errors";
import { BILLING_PATH } from "~/domain/billing/paths";
import { liveSubscription, type Subscription } from "~/domain/billing/records";
import { PLAN_IDS, type PlanId } from "~/domain/plans";
import { createPortalVisit, type PortalVisit } from "~/platform/stripe/hosted-pages.server";
import { resume } from "~/platform/stripe/subscriptions.server";
import { billingSubscriptions } from "~db/schema/billing";
import { audit } from "../audit/record.server";
import { commit } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { findCustomer, throttleStripeCalls } from "./customer.server";
import { askStripe } from "./stripe-key.server";
import { syncCustomer } from "./sync/sync-customer.server";

/** The address of Stripe's portal: its home, or with `plan` the confirmation of that change. */
export const openPortal = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ plan: z.enum(PLAN_IDS, FIELDS.unknownChoice).optional() }),
  run: (ctx, { plan }) =>
    askStripe(ctx, async (keys) =>
      createPortalVisit(keys, {
        customer: await ownCustomerId(ctx),
        returnUrl: ctx.config.appUrl + BILLING_PATH,
        change: plan && (await changeTo(ctx, plan)),
      }),
    ),
});

export const resumeSubscription = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  run: (ctx) =>
    askStripe(ctx, async (keys) => {
      const customerId = await ownCustomerId(ctx);
      await resume(keys, (await ownSubscription(ctx)).id);
      await commit(ctx, [audit(ctx, "subscription.resumed")]);
      await syncCustomer(ctx, customerId);
    }),
});

async function changeTo(ctx: Context<Member>, plan: PlanId): Promise<PortalVisit["change"]> {
  const subscription = await ownSubscription(ctx);
  if (subscription.plan === plan) throw new Refusal("conflict", BILLING.samePlan);
  return { subscription, plan };
}

async function ownCustomerId(ctx: Context<Member>): Promise<string> {
  await throttleStripeCalls(ctx);
  const customer = await findCustomer(ctx, ctx.actor.id);
  if (!customer) throw new Refusal("conflict", BILLING.noSubscription);
  return customer.id;
}

async function ownSubscription({ db, actor }: Context<Member>): Promise<Subscription> {
  const live = liveSubscription(
    await db.select().from(billingSubscriptions).where(eq(billingSubscriptions.userId, actor.id)),
  );
  if (!live) throw new Refusal("conflict", BILLING.noSubscription);
  return live;
}
