import type { WaitingReason } from "~/domain/imports/book-group";
import type { MappingField } from "~/domain/imports/mapping";
import type { FormatId, IgnoredRow, Question, RejectedRow } from "~/domain/imports/reading";
import type { Refusal } from "~/domain/imports/reasons";

export const FORMAT_NAMES: Readonly<Record<FormatId, string>> = {
  "binance-statement": "Binance, relevé des transactions",
  "binance-trades": "Binance, historique des trades",
  "binance-orders": "Binance, historique des ordres",
  "kraken-ledgers": "Kraken, registre",
  "kraken-trades": "Kraken, historique des trades",
  coinbase: "Coinbase",
  bitpanda: "Bitpanda",
  bitvavo: "Bitvavo",
  cryptocom: "Crypto.com",
  revolut: "Revolut",
  coinhouse: "Coinhouse, export avancé",
  koinly: "Koinly, format universel",
  vigie: "Export de Vigie",
  mapped: "Tableau aux colonnes choisies",
};

export const MAPPING_LABELS: Readonly<Record<MappingField, string>> = {
  date: "Date",
  time: "Heure, si elle est à part",
  type: "Type d'opération",
  quantity: "Quantité",
  asset: "Actif ou paire",
  price: "Prix unitaire",
  total: "Montant, hors frais",
  currency: "Devise du prix et du montant",
  sentQuantity: "Quantité envoyée",
  sentAsset: "Actif envoyé",
  receivedQuantity: "Quantité reçue",
  receivedAsset: "Actif reçu",
  feeQuantity: "Frais",
  feeAsset: "Actif des frais",
  account: "Compte",
  note: "Note",
};

export const WAITING_MESSAGES: Readonly<Record<WaitingReason, string>> = {
  "missing-side":
    "L'autre côté de cet échange manque. Importez le fichier qui le contient, ou saisissez l'opération.",
  ambiguous:
    "Plusieurs échanges ont eu lieu au même instant et le fichier ne dit pas lesquels vont ensemble. Saisissez-les.",
};

export function ignoredMessage({ reason, value }: Omit<IgnoredRow, "line">): string {
  switch (reason) {
    case "internal-move":
      return `« ${value} » est un mouvement interne à la plateforme : vos avoirs ne changent pas.`;
    case "not-crypto":
      return `« ${value} » n'est pas un crypto-actif (action, fonds, métal ou crédit de frais).`;
    case "not-completed":
      return `L'opération n'a pas abouti (« ${value} »).`;
    case "repeated-by-exchange":
      return `La plateforme écrit cette opération (« ${value} ») sur deux lignes : l'autre compte.`;
    case "repeated-row":
      return `L'opération « ${value} » figure déjà plus haut, sous le même identifiant.`;
    case "order-summary":
      return `Résumé d'un ordre sur ${value} : ses exécutions, en dessous, comptent.`;
    case "zero-amount":
      return "Le montant est nul.";
    case "not-data":
      return `« ${value} » est un en-tête, un total ou un commentaire.`;
  }
}

export function rejectedMessage({ reason, column, value }: Omit<RejectedRow, "line">): string {
  const cell = column ? `« ${value} » (colonne « ${column} »)` : `« ${value} »`;
  switch (reason) {
    case "cell-count":
      return `La ligne a ${value} cellules, ce qui ne correspond pas à l'en-tête : un séparateur manque ou est en trop.`;
    case "empty-cell":
      return column ? `La colonne « ${column} » est vide.` : "Une cellule nécessaire est vide.";
    case "not-a-number":
      return `${cell} n'est pas un nombre.`;
    case "not-a-time":
      return `${cell} n'est pas une date valide, ou n'est pas écrite dans le même ordre que les autres.`;
    case "unknown-time-zone":
      return `${cell} n'est pas un fuseau horaire connu.`;
    case "not-an-asset":
      return `${cell} n'est pas le symbole d'un actif ou d'une devise.`;
    case "no-currency":
      return `La devise de ${cell} n'est pas indiquée, ou n'est pas reconnue.`;
    case "unknown-pair":
      return `Les deux actifs de la paire ${cell} ne sont pas reconnus.`;
    case "unknown-operation":
      return `L'opération ${cell} n'est pas reconnue. Saisissez-la si elle change vos avoirs.`;
    case "derivatives":
      return `${cell} relève des contrats à terme (futures) ou de la marge, que Vigie ne prend pas en charge.`;
    case "wrong-sign":
      return `Le signe de ${cell} contredit le type de l'opération.`;
    case "inconsistent-amounts":
      return `Les montants de la ligne ne concordent pas avec ${cell} : l'un manque ou est nul, ou les frais le dépassent.`;
    case "unreadable-conversion":
      return `${cell} ne dit pas quel actif a été reçu, ni combien.`;
    case "fill-without-order":
      return "Cette exécution n'est pas sous son ordre, qui seul donne la paire et le sens.";
    case "missing-fills":
      return `Il manque des exécutions sous cet ordre sur ${value}. Importez le fichier entier, sans le trier.`;
  }
}

export function refusalMessage(refusal: Refusal): string {
  switch (refusal.reason) {
    case "empty":
      return "Ce fichier ne contient aucune opération.";
    case "unreadable":
      return "Ce fichier n'est ni un CSV ni un classeur xlsx lisible. Il est peut-être abîmé ; s'il s'agit d'une archive, décompressez-la d'abord.";
    case "old-excel":
      return "Ce classeur est à l'ancien format xls, ou protégé par un mot de passe. Enregistrez-le en xlsx ou en CSV.";
    case "several-sheets":
      return "Plusieurs feuilles de ce classeur contiennent un export. Enregistrez chacune dans son propre fichier.";
    case "incomplete-mapping":
      return "Indiquez au moins la date, puis une quantité avec son actif.";
    case "too-many-bytes":
      return `Ce fichier dépasse ${refusal.limit / 1e6} Mo. Exportez une période plus courte.`;
    case "too-large-inflated":
      return `Ce classeur dépasse ${refusal.limit / 1e6} Mo une fois décompressé. Enregistrez-le en CSV, ou exportez une période plus courte.`;
    case "too-many-rows":
      return `Ce fichier dépasse ${refusal.limit.toLocaleString("fr-FR")} lignes. Exportez une période plus courte.`;
    case "futures":
      return `Ce fichier est un historique de contrats à terme (futures) de ${refusal.exchange}. Vigie ne lit que les opérations au comptant.`;
    case "unclosed-quote":
      return `Ligne ${refusal.line} : un guillemet est ouvert et jamais refermé.`;
    case "missing-column":
      return `La colonne « ${refusal.column} » manque dans l'en-tête.`;
    case "repeated-column":
      return `La colonne « ${refusal.column} » figure deux fois dans l'en-tête.`;
    case "unknown-time-zone":
      return `« ${refusal.value} » n'est pas un fuseau horaire connu.`;
  }
}

export function questionMessage(question: Question): string {
  switch (question.ask) {
    case "dateOrder":
      return `Ligne ${question.line} : dans « ${question.value} », le jour vient-il avant le mois ?`;
    case "decimalMark":
      return `Ligne ${question.line} : dans « ${question.value} », quel est le séparateur décimal ?`;
    case "mapping":
      return "Ce tableau ne vient pas d'une plateforme connue. Indiquez ce que contient chaque colonne.";
  }
}
