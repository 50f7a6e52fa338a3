import type Stripe from "stripe";
import { PLAN_IDS, PLANS, type PlanId } from "~/domain/plans";
import { everyItem, idOf, type StripeKey, withStripe } from "./client.server";

export interface SetupStep {
  name: string;
  id: string;
  isNew: boolean;
}

const PORTAL_MARK = { vigie: "portal" };

function lookupKey(plan: PlanId): string {
  return `vigie_${plan}_monthly`;
}

/** A replaced price hands over its lookup key and keeps its metadata. Others are not Vigie's. */
export function planOf(price: Stripe.Price | undefined): PlanId | undefined {
  return PLAN_IDS.find(
    (plan) => price?.lookup_key === lookupKey(plan) || price?.metadata?.vigie_plan === plan,
  );
}

async function findPrice(stripe: Stripe, plan: PlanId): Promise<Stripe.Price | undefined> {
  const { data } = await stripe.prices.list({ lookup_keys: [lookupKey(plan)] });
  return data.find((price) => planOf(price) === plan);
}

function isCurrent(price: Stripe.Price, plan: PlanId): boolean {
  return price.active !== false && price.unit_amount === PLANS[plan].priceCents;
}

/** Makes the price if it is missing or outdated, so that nobody pays another than the one shown. */
export async function ensurePrice(
  stripe: Stripe,
  plan: PlanId,
): Promise<{ price: Stripe.Price; isNew: boolean }> {
  const found = await findPrice(stripe, plan);
  if (found && isCurrent(found, plan)) return { price: found, isNew: false };

  const { name, priceCents } = PLANS[plan];
  const product = idOf(found?.product);
  const price = await stripe.prices.create({
    ...(product ? { product } : { product_data: { name: `Vigie ${name}` } }),
    currency: "eur",
    unit_amount: priceCents,
    tax_behavior: "inclusive",
    recurring: { interval: "month" },
    lookup_key: lookupKey(plan),
    transfer_lookup_key: true,
    metadata: { vigie_plan: plan },
  });
  return { price, isNew: true };
}

export async function findPortal(stripe: Stripe): Promise<string | undefined> {
  const all = await everyItem(stripe.billingPortal.configurations.list({ active: true }));
  return all.find(({ metadata }) => metadata?.vigie === PORTAL_MARK.vigie)?.id;
}

/** Creates what is missing among the products, their prices and the portal's configuration. */
export async function ensureCatalogue(
  stripe: Stripe,
): Promise<{ prices: SetupStep[]; portal: SetupStep }> {
  const offers = await Promise.all(
    PLAN_IDS.map(async (plan) => ({ plan, ...(await ensurePrice(stripe, plan)) })),
  );
  const features = portalFeatures(offers.map(({ price }) => price));
  const { configurations } = stripe.billingPortal;
  const existing = await findPortal(stripe);
  const portal = await (existing
    ? configurations.update(existing, { features })
    : configurations.create({ features, metadata: PORTAL_MARK }));
  return {
    prices: offers.map(({ plan, price, isNew }) => ({
      name: PLANS[plan].name,
      id: price.id,
      isNew,
    })),
    portal: { name: "Portal", id: portal.id, isNew: !existing },
  };
}

export async function setUpCatalogue(key: StripeKey): Promise<SetupStep[]> {
  const { prices, portal } = await withStripe(key, ensureCatalogue);
  return [...prices, portal];
}

function portalFeatures(
  prices: Stripe.Price[],
): Stripe.BillingPortal.ConfigurationCreateParams["features"] {
  return {
    customer_update: { enabled: true, allowed_updates: ["name", "email", "address", "tax_id"] },
    invoice_history: { enabled: true },
    payment_method_update: { enabled: true },
    subscription_cancel: { enabled: true, mode: "at_period_end" },
    subscription_update: {
      enabled: true,
      default_allowed_updates: ["price"],
      proration_behavior: "always_invoice",
      trial_update_behavior: "continue_trial",
      products: prices.map(({ id, product }) => ({ product: idOf(product) ?? "", prices: [id] })),
    },
  };
}

/** What the account still lacks, read without changing anything. */
export function inspectAccount(key: StripeKey): Promise<{ missing: string[]; hasVat: boolean }> {
  return withStripe(key, async (stripe) => {
    const missing: string[] = [];
    for (const plan of PLAN_IDS) {
      const price = await findPrice(stripe, plan);
      if (!price || !isCurrent(price, plan)) missing.push(`the price of ${PLANS[plan].name}`);
    }
    if (!(await findPortal(stripe))) missing.push("the portal's configuration");
    const registrations = await stripe.tax.registrations.list({ status: "active", limit: 1 });
    return { missing, hasVat: registrations.data.length > 0 };
  });
}
