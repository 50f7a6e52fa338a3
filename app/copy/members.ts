import type { ApiScope } from "~/domain/accounts/api-scopes";

export const MEMBERS = {
  profileSaved: "Profil enregistré",
  preferencesSaved: "Préférences enregistrées",
  unknownTimeZone: "Ce fuseau horaire est inconnu. Choisissez-en un dans la liste.",
  onboardingApplied: "Vos choix sont appliqués",
};

export const API_KEYS = {
  nameRequired: "Donnez un nom à la clé, pour la reconnaître plus tard.",
  tooMany: (max: number): string =>
    `Vous avez déjà ${max} clés. Révoquez-en une pour en créer une autre.`,
  unknown: "Cette clé n'existe pas, ou a déjà été révoquée.",
  revoked: "Clé révoquée",
};

export const SCOPE_NAMES: Record<ApiScope, string> = {
  read: "Lecture",
  write: "Lecture et écriture",
};
