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

/** « A, B et C ». */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} et ${items.at(-1)}`;
}

/** « de Bitcoin », « d'Ethereum ». */
export function of(name: string): string {
  return /^[AEIOU]/.test(name) ? `d'${name}` : `de ${name}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A paragraph from the sentences that apply. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}
