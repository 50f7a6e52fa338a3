export interface Failure {
  codes: string[];
  /** For OpenAPI. */
  english: string;
  french: string;
}

export const FAILURES = {
  400: {
    codes: ["invalid"],
    english: "A parameter is wrong.",
    french: "Un paramètre est incorrect ; « fields » donne un message pour chacun.",
  },
  401: {
    codes: ["unauthenticated"],
    english: "The key is missing, unknown or revoked.",
    french: "La clé est absente, inconnue ou révoquée.",
  },
  403: {
    codes: ["forbidden", "plan_required"],
    english: "The key is read-only, the account is suspended, or its plan does not allow the call.",
    french:
      "La clé est en lecture seule, le compte est suspendu, ou l'offre ne suffit pas : « upgradeUrl » mène alors aux offres.",
  },
  404: {
    codes: ["not_found"],
    english: "What the call names does not exist, or is someone else's.",
    french: "Ce que l'appel désigne n'existe pas, ou ne vous appartient pas.",
  },
  405: {
    codes: ["method_not_allowed"],
    english: "The path does not take the method used.",
    french: "Cette adresse n'accepte pas cette méthode.",
  },
  409: {
    codes: ["conflict"],
    english: "The present state does not allow the change.",
    french: "L'état actuel ne permet pas ce changement.",
  },
  413: {
    codes: ["too_large"],
    english: "The body is too large.",
    french: "Le corps de la requête est trop gros.",
  },
  422: {
    codes: ["unprocessable"],
    english: "The file cannot be read, or can be read in several ways.",
    french: "Le fichier est illisible, ou peut se lire de plusieurs façons.",
  },
  429: {
    codes: ["too_many_requests"],
    english: "A quota is used up.",
    french: "Un quota est épuisé ; l'en-tête Retry-After donne l'attente, en secondes.",
  },
  500: {
    codes: ["internal"],
    english: "Our fault. The message has a reference.",
    french: "Une erreur de notre côté ; le message donne sa référence.",
  },
  503: {
    codes: ["unavailable"],
    english: "The database is unavailable.",
    french: "Le service est momentanément indisponible.",
  },
} satisfies Record<number, Failure>;

export type FailureStatus = keyof typeof FAILURES;
