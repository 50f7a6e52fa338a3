import type { Drift } from "~/domain/ticket/drift";
import type { OrderProblem } from "~/domain/ticket/plan";
import type { TradeSide } from "~/domain/ticket/size";

export const LEVEL_NAMES = { stop: "Stop", target: "Objectif" } as const;

export const TICKET = {
  chooseAsset: "Choisissez un actif.",
  unknownAsset: (asset: string): string =>
    `${asset} n'a pas de marché suivi et n'est pas dans ce portefeuille.`,
  notPositive: "Saisissez un nombre supérieur à zéro.",
  outOfRange: "Ce nombre est trop grand ou trop petit.",
  noMarket: "aucun marché suivi ne donne le cours de cet actif.",
  stale: "Ce ticket n'est plus valable. Rechargez la page, puis réessayez.",
  worthNothing: "Cet ordre vaut moins d'un centime.",
  recorded: "Ordre enregistré",
  alreadyRecorded: "Cet ordre était déjà enregistré",
  partlyArmed: "Ordre enregistré, mais une alerte manque",
  alertName: (level: keyof typeof LEVEL_NAMES, asset: string): string =>
    `${LEVEL_NAMES[level]} ${asset}`,
  notAnOrder:
    "Vigie ne passe aucun ordre, et une alerte n'est pas un stop : placez-le chez votre plateforme. Un écart de cours peut creuser la perte. Ce calcul n'est pas un conseil en investissement.",
};

export const CASH_OUT = {
  notHeld: (asset: string): string => `Vos portefeuilles ne contiennent pas de ${asset}.`,
  noPrice: (asset: string): string =>
    `Aucun cours réel et récent de ${asset} n'est connu : saisissez le prix auquel vous vendrez.`,
};

type BySide = Readonly<Record<TradeSide, string>>;

function eitherSide(message: string): BySide {
  return { buy: message, sell: message };
}

export const ORDER_PROBLEMS: Readonly<Record<OrderProblem, { field: string; message: BySide }>> = {
  "no-entry": { field: "entry", message: eitherSide("Indiquez le prix de votre ordre.") },
  "no-stop": { field: "stop", message: eitherSide("Indiquez votre stop : la taille en dépend.") },
  "no-size": {
    field: "quantity",
    message: eitherSide("Indiquez la quantité à vendre, ou un stop pour la calculer."),
  },
  "no-risk": {
    field: "risk",
    message: eitherSide("Indiquez la somme que vous acceptez de perdre, ou votre capital."),
  },
  stop: {
    field: "stop",
    message: {
      buy: "Le stop d'un achat doit être sous le prix d'entrée.",
      sell: "Le stop d'une vente doit être au-dessus du prix de vente.",
    },
  },
  target: {
    field: "target",
    message: {
      buy: "L'objectif d'un achat doit être au-dessus du prix d'entrée.",
      sell: "L'objectif d'une vente doit être sous le prix de vente.",
    },
  },
};

export const DRIFTS: Readonly<Record<Drift, { title: string; advice: string }>> = {
  entry: {
    title: "Le prix d'entrée est dépassé",
    advice: "Ce ticket ne vaut que pour un ordre exécuté à son prix.",
  },
  stop: { title: "Le cours a déjà franchi le stop", advice: "Ce scénario n'est plus valable." },
  target: {
    title: "Le prix d'entrée est dépassé, et l'objectif aussi",
    advice: "Le mouvement attendu a déjà eu lieu.",
  },
};
