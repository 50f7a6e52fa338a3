import { type OnboardingChoices, riskDefaults } from "~/domain/accounts/onboarding";
import type { Currency } from "~/domain/accounts/preferences";
import { formatNumber } from "./format";

export const CURRENCY_NAMES: Record<Currency, string> = {
  USD: "Dollar américain (USD)",
  EUR: "Euro (EUR)",
};

export function describeChoices({
  experience,
  risk,
  markets,
  currency,
}: OnboardingChoices): string {
  const riskPercent = formatNumber(riskDefaults(experience, risk).riskPerTradeBps / 100);
  const watched = markets.length > 0 ? `Suivi de ${markets.join(", ")}` : "Aucun marché suivi";
  return `${watched}. Risque de ${riskPercent}\u00a0% par trade. Montants en ${currency}.`;
}
