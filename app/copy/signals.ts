import type { Side } from "~/domain/engine/state";
import type { Head, MarketKind } from "~/domain/signals/chain/format";
import { SIGNAL_COSTS, type SignalStatus } from "~/domain/signals/signal";
import { formatNumber, formatPercent } from "./format";

export const SIDE_LABELS: Readonly<Record<Side, string>> = { long: "Achat", short: "Vente" };

export const STATUS_LABELS: Readonly<Record<SignalStatus, string>> = {
  open: "En cours",
  target: "Objectif atteint",
  stop: "Stop touché",
  expired: "Expiré",
};

export const SIGNALS = {
  notFound: "Ce signal n'existe pas.",
  exportAdvice: "Une copie déjà téléchargée se vérifie hors ligne.",
  riskWarning:
    "Les signaux sont les mêmes pour tous et ne sont pas un conseil en investissement. Les résultats passés ne prédisent pas les résultats futurs, et vous pouvez perdre tout ce que vous engagez.",
  replayed:
    "Ces signaux ont été calculés après coup sur des bougies passées. Ils n'ont pas été scellés, ne prouvent rien et n'entrent jamais dans le bilan en direct.",
  simulated:
    "Les prix sont fictifs. Le vrai moteur les a parcourus et a scellé ses signaux, ceux du premier mois étant datés après coup : ce bilan montre le fonctionnement, et ne dit rien des marchés réels.",
  unpriced: "Les prix de ce marché ont cessé d'arriver : le signal est compté comme perdu au stop.",
  unitR:
    "1 R est la perte prévue au stop. En risquant 1 % du capital par signal, 10 R font environ 10 %.",
  smallSample: "Trop peu pour conclure",
  costs: `Exécution à l'ouverture suivante, avec ${formatPercent(SIGNAL_COSTS.feeRate)} de frais et ${formatPercent(SIGNAL_COSTS.slippageRate)} de glissement par ordre.`,
};

/** A replayed signal is only open because the candles end there. */
export function openLabel({ sealSeq }: { sealSeq: number | null }): string {
  return sealSeq === null ? "Non dénoué" : STATUS_LABELS.open;
}

/** « +1,25 R ». */
export function formatR(value: number, { signed = true, decimals = 2 } = {}): string {
  return `${formatNumber(value, { signed, decimals })}\u00a0R`;
}

export function headAnnouncement(market: MarketKind, { seq, hash }: Head, appUrl: string): string {
  const label = market === "simulated" ? " (marché simulé)" : "";
  return [
    `Registre des signaux Vigie${label}, empreinte de l'entrée n° ${seq} :`,
    hash,
    `Pour vérifier : ${appUrl}/performance`,
  ].join("\n");
}
