export const PLAN_IDS = ["starter", "pro", "enterprise"] as const;
export type PlanId = (typeof PLAN_IDS)[number];

/** What a service's policy can ask of a plan. */
export type Feature =
  | "analysis"
  | "books"
  | "api-read"
  | "api-write"
  | "advanced-risk"
  | "backtests"
  | "bots"
  | "priority-support"
  | "own-instructions"
  | "event-webhooks"
  | "monthly-report"
  | "branding";

/** What a plan counts. */
export const LIMITS = [
  "dailyAnalyses",
  "watchedMarkets",
  "portfolios",
  "bots",
  "apiCallsPerMinute",
  "apiCallsPerDay",
] as const;
export type Limit = (typeof LIMITS)[number];

export interface Plan {
  name: string;
  /** Per month, in euro cents, VAT included. */
  priceCents: number;
  highlighted: boolean;
  features: readonly Feature[];
  /** Null is no limit. */
  limits: Record<Limit, number | null>;
}

const STARTER_FEATURES: readonly Feature[] = ["analysis", "books", "api-read"];
const PRO_FEATURES: readonly Feature[] = [
  ...STARTER_FEATURES,
  "api-write",
  "advanced-risk",
  "backtests",
  "bots",
  "priority-support",
];

/** The one table that the pricing page and the service policies both read. */
export const PLANS: Record<PlanId, Plan> = {
  starter: {
    name: "Starter",
    priceCents: 4900,
    highlighted: false,
    features: STARTER_FEATURES,
    limits: {
      dailyAnalyses: 20,
      watchedMarkets: 5,
      portfolios: 2,
      bots: 0,
      apiCallsPerMinute: 300,
      apiCallsPerDay: 20_000,
    },
  },
  pro: {
    name: "Pro",
    priceCents: 14900,
    highlighted: true,
    features: PRO_FEATURES,
    limits: {
      dailyAnalyses: null,
      watchedMarkets: null,
      portfolios: 10,
      bots: 10,
      apiCallsPerMinute: 6000,
      apiCallsPerDay: 500_000,
    },
  },
  enterprise: {
    name: "Enterprise",
    priceCents: 49900,
    highlighted: false,
    features: [...PRO_FEATURES, "own-instructions", "event-webhooks", "monthly-report", "branding"],
    limits: {
      dailyAnalyses: null,
      watchedMarkets: null,
      portfolios: null,
      bots: null,
      apiCallsPerMinute: 12_000,
      apiCallsPerDay: 2_000_000,
    },
  },
};

export const TRIAL = { plan: "pro", days: 14 } as const;

export const ENTITLEMENT_SOURCES = ["trial", "grant", "subscription"] as const;

/** A right to a plan until a date. A member may hold one from each source. */
export interface Entitlement {
  plan: PlanId;
  source: (typeof ENTITLEMENT_SOURCES)[number];
  endsAtMs: number;
}

/** The highest plan in force, and among equals the one that lasts longest. */
export function currentEntitlement(
  held: readonly Entitlement[],
  nowMs: number,
): Entitlement | null {
  const rank = ({ plan }: Entitlement): number => PLAN_IDS.indexOf(plan);
  const inForce = held.filter(({ endsAtMs }) => endsAtMs > nowMs);
  return inForce.sort((a, b) => rank(b) - rank(a) || b.endsAtMs - a.endsAtMs)[0] ?? null;
}

export function includesFeature(plan: PlanId | undefined, feature: Feature): boolean {
  return plan !== undefined && PLANS[plan].features.includes(feature);
}

export function cheapestWith(...features: Feature[]): PlanId {
  const hasAll = (plan: PlanId): boolean => features.every((one) => includesFeature(plan, one));
  return PLAN_IDS.find(hasAll) ?? "enterprise";
}

/** The cheapest plan that allows more than `allowed`, if any does. */
export function planAbove(limit: Limit, allowed: number): PlanId | undefined {
  return PLAN_IDS.find((plan) => (PLANS[plan].limits[limit] ?? Number.POSITIVE_INFINITY) > allowed);
}
