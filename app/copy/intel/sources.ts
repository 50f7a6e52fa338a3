import type { SourceFailure, SourceState, Topic } from "~/domain/intel/sources";
import { plural } from "../format";

export const FEEDS = {
  badAddress:
    "Indiquez l'adresse https d'un site public, sans port ni identifiants, comme https://exemple.fr/feed/.",
  alreadyAdded: "Ce flux est déjà dans la liste.",
  tooMany: (max: number): string => `La liste est limitée à ${max} flux. Supprimez-en un d'abord.`,
  unknown: "Ce flux n'existe plus.",
  added: "Flux ajouté",
  enabled: "Flux activé",
  disabled: "Flux désactivé",
  removed: "Flux supprimé",
};

export const SCAN = {
  nothingConnected: "Aucune source n'est connectée : il n'y a rien à scanner.",
  advice: "Les sources continuent d'être relevées automatiquement.",
};

export const STATE_NAMES: Readonly<Record<SourceState, string>> = {
  ok: "À jour",
  waiting: "En attente",
  stale: "Périmée",
  failing: "En échec",
  disabled: "Désactivée",
  disconnected: "Non connectée",
};

const PROBLEMS: Readonly<Record<SourceFailure["problem"], string>> = {
  unreachable: "Le serveur est injoignable",
  timeout: "Le serveur n'a pas répondu à temps",
  unavailable: "Le serveur est en panne",
  "rate-limited": "Le serveur demande de ralentir",
  refused: "Le serveur a refusé la demande",
  "too-large": "La réponse est trop volumineuse",
  malformed: "La réponse n'a pas le format attendu",
  "bad-redirect": "La redirection tourne en boucle, ou ne mène pas à une adresse https publique",
};

export function describeFailure({ problem, status }: SourceFailure): string {
  return `${PROBLEMS[problem]}${status ? ` (HTTP\u00a0${status})` : ""}.`;
}

const FINDINGS: Readonly<Record<Topic, [one: string, many: string]>> = {
  news: ["nouvelle actualité", "nouvelles actualités"],
  social: ["actif relevé", "actifs relevés"],
  trades: ["nouvelle transaction", "nouvelles transactions"],
  "fear-greed": ["nouvelle valeur", "nouvelles valeurs"],
};

export function describeFinding(topic: Topic, count: number): string {
  return count === 0 ? "Rien de nouveau" : plural(count, ...FINDINGS[topic]);
}
