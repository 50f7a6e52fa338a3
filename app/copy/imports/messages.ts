import { DRAFT_LIFE_HOURS, MAX_DRAFTS } from "~/domain/imports/plan/drafts";
import type { LeftItem, RowCounts, RowStatus } from "~/domain/imports/plan/items";
import { plural } from "../format";
import { ignoredMessage, rejectedMessage, WAITING_MESSAGES } from "../import-reasons";

export const IMPORTS = {
  noFile: "Choisissez au moins un fichier CSV ou xlsx.",
  tooManyDrafts: `${MAX_DRAFTS} fichiers au plus peuvent attendre : importez-en ou retirez-en d'abord.`,
  unknownDraft: `Ce fichier n'est plus en attente : il a été importé, retiré, ou envoyé il y a plus de ${DRAFT_LIFE_HOURS} heures.`,
  incompleteDraft:
    "L'envoi de ce fichier a été interrompu. Retirez-le, puis envoyez-le de nouveau.",
  unknownImport: "Cet import n'existe pas ou a déjà été annulé.",
  interrupted: "L'import a été interrompu, et rien n'a été ajouté. Réessayez.",
  booksKeepChanging:
    "Vos opérations sont modifiées ailleurs en ce moment, et rien n'a été changé ici. Réessayez.",
  newLookalikes:
    "Vos opérations ont changé depuis l'aperçu, et d'autres lignes leur ressemblent. Rechargez la page pour en décider.",
  howToAnswer: {
    dateOrder: "Répondez par le paramètre dateOrder : day-first ou month-first.",
    decimalMark: "Répondez par le paramètre decimalMark : un point ou une virgule.",
    mapping: "Cela se fait sur la page d'import du site.",
  },
  sentByApi: "Envoyé par l'API",
  done: "Import terminé",
  undone: "Import annulé. Ce qu'un autre fichier contient aussi a été conservé.",
  discarded: "Fichier retiré",
  decided: "Choix enregistré",
};

const STATUS_WORDS: Record<RowStatus, [one: string, many: string]> = {
  imported: ["ligne importée", "lignes importées"],
  duplicate: ["doublon", "doublons"],
  ignored: ["ignorée", "ignorées"],
  rejected: ["rejetée", "rejetées"],
};

/** « 12 lignes importées, 1 doublon ». */
export function describeRows(rows: RowCounts): string {
  return (Object.keys(STATUS_WORDS) as RowStatus[])
    .filter((status) => status === "imported" || rows[status] > 0)
    .map((status) => plural(rows[status], ...STATUS_WORDS[status]))
    .join(", ");
}

export function describeBatch({ imported, left }: { imported: number; left: number }): string {
  const done = plural(imported, "fichier importé", "fichiers importés");
  return left === 0 ? done : `${done}, ${left} à vérifier : ouvrez l'aperçu.`;
}

export function explainRow(item: LeftItem): string {
  if ("waiting" in item) return WAITING_MESSAGES[item.waiting];
  return item.status === "ignored" ? ignoredMessage(item) : rejectedMessage(item);
}
