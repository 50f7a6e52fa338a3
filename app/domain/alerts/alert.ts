import { HOUR_MS, MINUTE_MS } from "../durations";
import { parseSymbol } from "../markets/symbol";

export const MAX_ALERTS = 50;

/** `done` is an alert that was to fire once, and has. */
export const ALERT_STATUSES = ["active", "paused", "done"] as const;

/** Targets other than one market or one asset, whose names are in capitals. */
export const WATCHLIST = "watchlist";
export const EVERYTHING = "all";

export function isOnOneMarket(target: string): boolean {
  return parseSymbol(target) !== null;
}

export const REPEATS = ["once", "15min", "1h", "4h", "24h"] as const;
export type Repeat = (typeof REPEATS)[number];

export const COOLDOWN_MS: Readonly<Record<Repeat, number | null>> = {
  once: null,
  "15min": 15 * MINUTE_MS,
  "1h": HOUR_MS,
  "4h": 4 * HOUR_MS,
  "24h": 24 * HOUR_MS,
};

/** Past these ages, a tick and any other event are history, and fire nothing. */
export const TICK_LIFE_MS = 15 * MINUTE_MS;
export const EVENT_LIFE_MS = HOUR_MS;
