import type { LimitKind } from "~/domain/risk/limits";
import { formatShare } from "../format";
import type { NotificationContent } from "../notifications";

export const LIMIT_NAMES: Record<LimitKind, string> = {
  assetShare: "Part d'un seul crypto-actif",
  accountShare: "Part sur un seul compte",
  volatility: "Volatilité annuelle",
  drawdown: "Recul depuis votre plus haut",
  valueAtRisk: "Valeur à risque à 95 %",
};

export const LIMITS_SAVED = "Limites enregistrées";

/** It may leave by mail: it names the member's ceiling, and nothing that they hold. */
export function breachFiring(
  kind: LimitKind,
  ceiling: number,
  portfolio: { id: string; name: string },
): NotificationContent {
  return {
    title: `Limite de risque dépassée : ${LIMIT_NAMES[kind].toLowerCase()}`,
    body: `Le portefeuille «\u00a0${portfolio.name}\u00a0» a dépassé votre plafond de ${formatShare(ceiling)}.`,
    path: `/dashboard/risk?portfolio=${portfolio.id}`,
  };
}
