import type { EntryKind } from "~/domain/ledger/entry";
import type { Part } from "~/domain/ledger/shape";

type KindText = { help: string; sent?: string; received?: string };

export const KIND_TEXTS: Record<EntryKind, KindText> = {
  buy: {
    help: "Des crypto-actifs payés en devise. Sans dépôt préalable, l'achat compte comme payé par carte.",
    received: "Quantité achetée",
    sent: "Montant payé, hors frais",
  },
  sell: {
    help: "Des crypto-actifs vendus contre une devise.",
    sent: "Quantité vendue",
    received: "Montant obtenu, avant frais",
  },
  swap: {
    help: "Un crypto-actif contre un autre, stablecoins compris, ou une devise contre une autre.",
    sent: "Quantité cédée",
    received: "Quantité reçue",
  },
  deposit: {
    help: "De l'argent ou des crypto-actifs qui arrivent sur un compte.",
    received: "Quantité déposée",
  },
  withdrawal: {
    help: "De l'argent ou des crypto-actifs qui quittent un compte.",
    sent: "Quantité retirée, hors frais",
  },
  transfer: {
    help: "Entre deux de vos comptes. Le prix de revient est conservé.",
    sent: "Quantité arrivée à destination",
  },
  reward: {
    help: "Staking, intérêts ou airdrop. Son prix de revient est sa valeur à la réception.",
    received: "Quantité reçue",
  },
  spend: {
    help: "Un bien ou un service payé en crypto-actifs : cela compte comme une vente.",
    sent: "Quantité dépensée",
  },
  gift: { help: "Donné, perdu ou volé : une sortie sans vente.", sent: "Quantité sortie" },
  fee: { help: "Des frais seuls : abonnement, garde ou réseau." },
};

const OTHER_LABELS = { fee: "Frais", cash: "Soulte", worth: "Valeur à cette date" };

export function partLabel(kind: EntryKind, part: Part): string {
  if (part === "sent" || part === "received") return KIND_TEXTS[kind][part] ?? "";
  return part === "worth" && kind === "swap" ? "Valeur de ce qui est reçu" : OTHER_LABELS[part];
}
