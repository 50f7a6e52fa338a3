import type { Outcome, Setback } from "~/domain/agent-model/outcomes";

export const MODEL = {
  withheld: "[chiffre retiré]",
  stopped: "Vous avez arrêté cette réponse.",
  truncated: "(Réponse écourtée : le modèle a atteint sa limite.)",
  notConfigured: "Aucun modèle de langage n'est configuré sur ce site.",
  hostChanged:
    "Le fournisseur du modèle vient de changer. Relisez la page avant de donner votre accord.",
  consentGiven: "Accord enregistré",
  consentWithdrawn: "Accord retiré",
  instructionsSaved: "Instructions enregistrées",
};

export const SPECIALIST_ADMIN = {
  off: (name: string): string => `${name} est désactivé sur ce site.`,
  allOff: "L'agent est désactivé sur ce site. Vos conversations restent dans l'historique.",
  modelName: "Un nom de modèle ne contient ni espace ni accent, comme mistral-small-latest.",
  overtaken:
    "Un autre administrateur vient de modifier ces instructions. Rechargez la page pour lire sa version.",
  unknownVersion: "Cette version n'existe pas.",
  restored: "Version rétablie",
  answers: (model: string, seconds: string): string =>
    `${model} répond en ${seconds} s et appelle les outils.`,
  callsNoTool: (model: string): string =>
    `${model} répond, mais n'a pas appelé l'outil du test : sans outils, il n'aura aucun chiffre à citer.`,
};

/** Each completes « Le modèle de langage… ». */
const SETBACKS: Record<Setback, string> = {
  unreachable: "est injoignable",
  timeout: "n'a pas répondu à temps",
  unavailable: "est en panne",
  "rate-limited": "reçoit trop de demandes",
  refused: "a refusé la demande",
  "too-large": "a donné une réponse trop longue",
  malformed: "a donné une réponse incomplète ou illisible",
  empty: "n'a pas conclu",
  capped: "a atteint son budget du jour",
  "needs-consent": "ne lit pas un portefeuille sans l'accord de son titulaire",
  internal: "n'a pas pu être consulté",
};

export function describeSetback(setback: Setback): string {
  return `Le modèle de langage ${SETBACKS[setback]} : voici l'analyse calculée.`;
}

export function describeOutcome(outcome: Outcome): string {
  if (outcome === "answered") return "Le modèle a répondu";
  if (outcome === "stopped") return "Le membre a arrêté la réponse";
  if (outcome === "running") return "En cours, ou interrompue avec le serveur";
  return `Le modèle ${SETBACKS[outcome]}`;
}
