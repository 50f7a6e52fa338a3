import type { Trend } from "~/domain/analysis/trend";
import type { Timeframe } from "~/domain/candles/timeframe";

export const IN_TIMEFRAME: Record<Timeframe, string> = {
  "1h": "en 1 h",
  "4h": "en 4 h",
  "1d": "en journalier",
};

export const TREND_PHRASES: Record<Trend["direction"], string> = {
  up: "en tendance haussière",
  down: "en tendance baissière",
  neutral: "sans tendance nette",
};

export function overDays(days: number): string {
  if (days === 1) return "sur 24 h";
  return days === 365 ? "sur un an" : `sur ${days} jours`;
}

/** « de Bitcoin », « d'Ethereum ». */
export function of(name: string): string {
  return /^[AEIOU]/.test(name) ? `d'${name}` : `de ${name}`;
}
