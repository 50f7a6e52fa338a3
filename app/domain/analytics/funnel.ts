import { lastMonths, monthStartMs } from "../billing/months";
import { candleOpenMs } from "../candles/timeframe";
import { DAY_MS } from "../durations";

export const FUNNEL_STEPS = ["signedUp", "confirmed", "started", "paid"] as const;

/** How long after its sign-up an account's progress is still counted. */
export const COHORT_DAYS = 90;

export type FunnelStep = (typeof FUNNEL_STEPS)[number];
export type Funnel = Record<FunnelStep, number>;
export type FunnelDay = Funnel & { dayMs: number };
export type Cohort = Funnel & { fromMs: number };

export const PERIODS = {
  "7d": { unit: "day", length: 7 },
  "30d": { unit: "day", length: 30 },
  "13w": { unit: "week", length: 13 },
  "12m": { unit: "month", length: 12 },
} as const;

export type Period = keyof typeof PERIODS;

export const PERIOD_IDS = Object.keys(PERIODS) as Period[];

/** When each day, week (from Monday) or month of the period starts, in UTC. The last is under way. */
export function cohortStarts(period: Period, nowMs: number): number[] {
  const { unit, length } = PERIODS[period];
  if (unit === "month") return lastMonths(length, nowMs).map(monthStartMs);
  const daysBack = unit === "week" ? (new Date(nowMs).getUTCDay() + 6) % 7 : 0;
  const lastMs = candleOpenMs("1d", nowMs) - daysBack * DAY_MS;
  const stepMs = unit === "week" ? 7 * DAY_MS : DAY_MS;
  return Array.from({ length }, (_, index) => lastMs - (length - 1 - index) * stepMs);
}

export function toCohorts(days: readonly FunnelDay[], startsMs: readonly number[]): Cohort[] {
  return startsMs.map((fromMs, index) => {
    const toMs = startsMs[index + 1] ?? Number.POSITIVE_INFINITY;
    return { fromMs, ...addFunnels(days.filter(({ dayMs }) => dayMs >= fromMs && dayMs < toMs)) };
  });
}

export function addFunnels(funnels: readonly Funnel[]): Funnel {
  const total = { signedUp: 0, confirmed: 0, started: 0, paid: 0 };
  for (const funnel of funnels) for (const step of FUNNEL_STEPS) total[step] += funnel[step];
  return total;
}

/** Of the sign-ups, and not of the step before: a member may pay before any first use. */
export function shareOf(funnel: Funnel, step: FunnelStep): number | null {
  return funnel.signedUp > 0 ? funnel[step] / funnel.signedUp : null;
}
