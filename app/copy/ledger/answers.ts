import type { AnswerKind } from "~/domain/ledger/entry";

export const ANSWER_NAMES: Record<"deposit" | "withdrawal", Partial<Record<AnswerKind, string>>> = {
  withdrawal: {
    "own-wallet": "Vers mon propre wallet",
    payment: "Paiement d'un bien ou d'un service",
    gift: "Don ou perte",
  },
  deposit: {
    "own-wallet": "Depuis mon propre wallet",
    purchase: "Achat fait ailleurs",
    payment: "Paiement reçu",
    gift: "Don reçu",
  },
};

export const ANSWERING = {
  changed: "Ces opérations ont changé depuis l'ouverture de la page. Rechargez-la.",
  notForWithdrawal: "Un retrait ne peut pas être un achat.",
  priceRequired: "Indiquez le montant payé pour cet achat.",
  purchasesOneByOne: "Un achat se déclare ligne par ligne, avec le montant payé.",
  worthNeedsAnswer: "Choisissez une réponse qui a un montant, ou videz ce champ.",
  saved: "Réponses enregistrées",
};
