import { type Currency, DEFAULT_PREFERENCES, type Preferences } from "./preferences";

export const EXPERIENCES = ["beginner", "intermediate", "expert"] as const;
export type Experience = (typeof EXPERIENCES)[number];

export const RISK_TOLERANCES = ["prudent", "balanced", "dynamic"] as const;
export type RiskTolerance = (typeof RISK_TOLERANCES)[number];

export const SUGGESTED_ASSETS = [
  "BTC",
  "ETH",
  "SOL",
  "XRP",
  "BNB",
  "ADA",
  "DOGE",
  "LINK",
  "LTC",
  "XLM",
  "TRX",
  "BCH",
] as const;
export type SuggestedAsset = (typeof SUGGESTED_ASSETS)[number];

export interface OnboardingChoices {
  experience: Experience;
  risk: RiskTolerance;
  markets: SuggestedAsset[];
  currency: Currency;
}

export type RiskDefaults = Pick<Preferences, "riskPerTradeBps" | "maxPositionBps">;

const RISK_BY_TOLERANCE: Record<RiskTolerance, RiskDefaults> = {
  prudent: { riskPerTradeBps: 50, maxPositionBps: 1000 },
  balanced: { riskPerTradeBps: 100, maxPositionBps: 2000 },
  dynamic: { riskPerTradeBps: 200, maxPositionBps: 3000 },
};

/** Whatever their appetite, people with less practice start with less at stake on each trade. */
const SHARE_OF_RISK: Record<Experience, number> = { beginner: 0.5, intermediate: 0.8, expert: 1 };

export function riskDefaults(experience: Experience, tolerance: RiskTolerance): RiskDefaults {
  const { riskPerTradeBps, maxPositionBps } = RISK_BY_TOLERANCE[tolerance];
  return {
    riskPerTradeBps: Math.round(riskPerTradeBps * SHARE_OF_RISK[experience]),
    maxPositionBps,
  };
}

export function preferencesFrom(choices: OnboardingChoices | null): Preferences {
  if (!choices) return DEFAULT_PREFERENCES;
  const risk = riskDefaults(choices.experience, choices.risk);
  return { ...DEFAULT_PREFERENCES, ...risk, currency: choices.currency };
}
