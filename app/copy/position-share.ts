import { type PositionShare, STOP_IN_ATR } from "~/domain/analysis/position-share";
import { formatPercent, formatShare } from "./format";

export const POSITION_NOTICE =
  "Simple calcul à partir de vos réglages, hors frais et glissement : ce n'est pas un conseil en investissement.";

export function explainPositionShare(position: PositionShare): string {
  const { stopDistance, riskBudget, uncapped, cap, share, lossAtStop } = position;
  const [distance, budget] = [formatPercent(stopDistance), formatPercent(riskBudget)];
  const division = `Un stop à ${STOP_IN_ATR} ATR est à ${distance} du cours. Votre risque par position, ${budget} du capital, divisé par ${distance}, donne ${formatShare(uncapped)}`;
  return share < uncapped
    ? `${division}, ramenés à votre plafond de ${formatShare(cap)}. La perte au stop serait de ${formatPercent(lossAtStop)} du capital.`
    : `${division}, dans la limite de votre plafond de ${formatShare(cap)}.`;
}
