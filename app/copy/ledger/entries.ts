import { UNEXPLAINED } from "~/domain/books/snapshot";
import type { EntryKind } from "~/domain/ledger/entry";
import { OWN_WALLET } from "~/domain/ledger/settle";
import type { ShapeProblem } from "~/domain/ledger/shape";
import { MAX_QUANTITY_DIGITS, type QuantityProblem } from "~/domain/ledger/typed-quantity";
import { FIELDS } from "../errors";
import { formatNumber } from "../format";

export const KIND_NAMES: Record<EntryKind, string> = {
  buy: "Achat",
  sell: "Vente",
  swap: "Échange",
  deposit: "Dépôt",
  withdrawal: "Retrait",
  transfer: "Transfert",
  reward: "Récompense",
  spend: "Paiement",
  gift: "Don ou perte",
  fee: "Frais",
};

export function accountName(account: string): string {
  if (account === OWN_WALLET) return "Wallet personnel";
  return account === UNEXPLAINED ? "Retraits à expliquer" : account;
}

export const ENTRIES = {
  unknown: "Cette opération n'existe pas ou a été supprimée.",
  accountRequired: "Indiquez le compte : une plateforme ou un wallet.",
  badTime: "Saisissez une date et une heure, par exemple 14/07/2025 09:05.",
  tooEarly: "Cette date précède le premier bitcoin (janvier 2009). Vérifiez l'année.",
  inFuture: "Cette date est dans le futur.",
  assetRequired: "Indiquez l'actif, par exemple BTC ou EUR.",
  badAsset: "Saisissez un symbole en lettres et en chiffres, par exemple BTC ou EUR.",
  quantityAsText: 'Envoyez la quantité sous forme de texte, par exemple "0.5".',
  directionRequired: "Précisez si la soulte a été versée ou reçue.",
  full: (max: number): string =>
    `Un compte est limité à ${formatNumber(max)} opérations. Rien n'a été ajouté.`,
  created: "Opération enregistrée",
  updated: "Opération modifiée",
  deleted: "Opération supprimée",
};

export const QUANTITY_PROBLEMS: Record<QuantityProblem, string> = {
  "not-a-number": "Saisissez un nombre, par exemple 1 234,56.",
  "not-positive": "Saisissez un nombre supérieur à zéro, sans signe.",
  "too-many-digits": `Saisissez au plus ${MAX_QUANTITY_DIGITS} chiffres de chaque côté de la virgule.`,
};

export const SHAPE_PROBLEMS: Record<ShapeProblem, string> = {
  missing: FIELDS.required,
  unexpected: "Ce champ ne s'applique pas à ce type d'opération.",
  "needs-coin": "Indiquez un crypto-actif, par exemple BTC, et non une devise.",
  "needs-currency":
    "Indiquez une devise, par exemple EUR ou USD. Contre un crypto-actif, même un stablecoin, saisissez un échange.",
  "same-asset": "Un échange porte sur deux actifs différents.",
  "half-currency": "Entre une devise et un crypto-actif, saisissez un achat ou une vente.",
  "same-account": "Le compte d'arrivée doit différer du compte de départ.",
};
