export const MODES = ["prudent", "balanced", "dynamic"] as const;
export type Mode = (typeof MODES)[number];

/** Shares are fractions of the bot's own equity. */
export type ModeLimits = {
  /** The most that one entry may commit. */
  maxExposure: number;
  /** From the start of the UTC day. */
  maxDailyLoss: number;
  /** From the highest close. */
  maxDrawdown: number;
  /** This many losing stops in a row start a cooldown. */
  stopsBeforeCooldown: number;
  cooldownHours: number;
  allowsShorts: boolean;
};

export const DEFAULT_MODES: Readonly<Record<Mode, ModeLimits>> = {
  prudent: {
    maxExposure: 0.25,
    maxDailyLoss: 0.02,
    maxDrawdown: 0.1,
    stopsBeforeCooldown: 2,
    cooldownHours: 72,
    allowsShorts: false,
  },
  balanced: {
    maxExposure: 0.5,
    maxDailyLoss: 0.05,
    maxDrawdown: 0.2,
    stopsBeforeCooldown: 3,
    cooldownHours: 24,
    allowsShorts: true,
  },
  dynamic: {
    maxExposure: 1,
    maxDailyLoss: 0.1,
    maxDrawdown: 0.35,
    stopsBeforeCooldown: 4,
    cooldownHours: 12,
    allowsShorts: true,
  },
};
