import type { LeftItem } from "~/domain/imports/plan/items";
import type { Question } from "~/domain/imports/reading";
import type { Refusal } from "~/domain/imports/reasons";
import { formatNumber } from "../format";

const ROW_REASONS: Record<LeftItem["reason"], string> = {
  "internal-move": "Mouvement interne au compte, sans effet sur vos avoirs",
  "not-crypto": "Ce n'est pas un crypto-actif",
  "not-completed": "Opération annulée, refusée ou en attente",
  "repeated-by-exchange": "La plateforme donne cette opération sur une autre ligne",
  "order-summary": "Résumé d'un ordre, dont les exécutions sont lues à part",
  "zero-amount": "Montant nul",
  "not-data": "Cette ligne ne décrit pas une opération",
  "cell-count": "Le nombre de cellules ne correspond pas à l'en-tête",
  "empty-cell": "Une cellule nécessaire est vide",
  "not-a-number": "Nombre illisible",
  "other-decimal-mark": "Séparateur décimal différent du reste du fichier",
  "not-a-time": "Date illisible ou impossible",
  "unknown-time-zone": "Fuseau horaire inconnu",
  "not-an-asset": "Symbole d'actif illisible",
  "unknown-pair": "Paire dont les deux actifs ne se distinguent pas",
  "unknown-operation": "Type d'opération inconnu",
  derivatives: "Produit dérivé ou marge : seul le comptant est pris en charge",
  "wrong-sign": "Le signe du montant contredit le type d'opération",
  "inconsistent-amounts": "Les montants se contredisent",
  "unreadable-conversion": "Le détail de la conversion est illisible",
  "fill-without-order": "Exécution sans son ordre",
  "missing-fills": "Ordre dont il manque des exécutions",
  "missing-side": "Moitié d'un échange, qui sera comptée dès qu'un fichier apportera l'autre",
  ambiguous:
    "Plusieurs échanges de la même seconde, impossibles à apparier : saisissez-les à la main",
};

function quoted(text: string): string {
  return `«\u00a0${text}\u00a0»`;
}

export function explainRow({ reason, column, value }: LeftItem): string {
  const where = [value && quoted(value), column && `colonne ${quoted(column)}`].filter(Boolean);
  return where.length > 0
    ? `${ROW_REASONS[reason]} (${where.join(", ")}).`
    : `${ROW_REASONS[reason]}.`;
}

export function explainQuestion(question: Question): string {
  if (question.ask === "mapping") {
    return "Ce format n'est pas reconnu. Sur la page d'import, vous pouvez indiquer ce que contient chaque colonne.";
  }
  const doubt = {
    dateOrder: "peut commencer par le jour comme par le mois",
    decimalMark: "peut contenir un séparateur décimal comme un séparateur de milliers",
  }[question.ask];
  return `Ligne ${question.line} : ${quoted(question.value)} ${doubt}, et aucune autre ligne ne tranche.`;
}

export function megabytes(bytes: number): string {
  return `${formatNumber(bytes / 1e6)}\u00a0Mo`;
}

const SPLIT_IT = "Exportez des périodes plus courtes : elles peuvent se chevaucher.";

export function explainRefusal(refusal: Refusal): string {
  switch (refusal.reason) {
    case "empty":
      return "Ce fichier ne contient aucune opération.";
    case "unreadable":
      return "Ce fichier n'est ni un CSV ni un classeur xlsx lisible.";
    case "old-excel":
      return "L'ancien format d'Excel (.xls) n'est pas lu. Enregistrez le fichier en xlsx ou en CSV.";
    case "incomplete-mapping":
      return "Indiquez la date, puis soit la quantité et l'actif, soit ce qui est envoyé et ce qui est reçu.";
    case "too-many-bytes":
      return `Ce fichier dépasse ${megabytes(refusal.limit)}. ${SPLIT_IT}`;
    case "too-large-inflated":
      return `Ce classeur dépasse ${megabytes(refusal.limit)} une fois décompressé. Enregistrez-le en CSV.`;
    case "too-many-rows":
      return `Ce fichier dépasse ${formatNumber(refusal.limit)} lignes. ${SPLIT_IT}`;
    case "futures":
      return `C'est un historique de contrats à terme (${refusal.exchange} Futures). Vigie ne tient que le comptant (spot).`;
    case "unclosed-quote":
      return `Ligne ${refusal.line} : un guillemet est ouvert et jamais refermé. Le fichier est peut-être tronqué.`;
    case "missing-column":
      return `Il manque la colonne ${quoted(refusal.column)}.`;
    case "repeated-column":
      return `La colonne ${quoted(refusal.column)} figure deux fois.`;
    case "unknown-time-zone":
      return `Le fuseau horaire ${quoted(refusal.value)} est inconnu. Exemple : Europe/Paris.`;
  }
}
