export const USAGE_FEATURES = [
  "watchlist",
  "alerts",
  "ledger",
  "imports",
  "risk-limits",
  "ticket",
  "backtests",
  "bots",
  "agent",
  "courses",
  "community",
  "api",
] as const;

export type UsageFeature = (typeof USAGE_FEATURES)[number];

export type FeatureUse = { feature: UsageFeature; members: number; active: number | null };
