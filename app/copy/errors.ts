import { formatBytes, formatNumber } from "./format";
import { SCREEN_ERRORS } from "./screen-errors";

export const ERRORS = {
  ...SCREEN_ERRORS,
  title: "Erreur",
  notFound: "Page non trouvée",
  unknownCall: "Cet appel n'existe pas dans l'API.",
  unavailable: "Notre base de données ne répond pas. Réessayez dans un instant.",
  misconfigured: "Le site est mal configuré. Son exploitant trouvera la cause dans les journaux.",
  notJsonObject: "Le corps de la requête doit être un objet JSON valide.",
  unknownForm: "Ce formulaire n'existe pas sur cette page. Rechargez-la, puis réessayez.",
  unreadableForm: "Le formulaire envoyé est illisible. Rechargez la page, puis réessayez.",
  tooLarge: (limitBytes: number): string =>
    `Cet envoi est trop volumineux : la limite est de ${formatBytes(limitBytes)}.`,
  tooManyAttempts: (minutes: number): string =>
    `Trop de tentatives. Réessayez dans ${minutes} minutes au plus.`,
  withReference: (message: string, reference: string): string =>
    `${message} Référence : ${reference}`,
};

export const FIELDS = {
  required: "Ce champ est obligatoire.",
  emailRequired: "L'adresse email est obligatoire.",
  emailInvalid: "Cette adresse email n'est pas valide. Exemple : vous@exemple.fr",
  passwordRequired: "Le mot de passe est obligatoire.",
  notANumber: "Saisissez un nombre, par exemple 1,5.",
  notAnInteger: "Saisissez un nombre entier.",
  unknownChoice: "Choisissez l'une des options proposées.",
  tooLong: (max: number): string => `Ce champ dépasse ${formatNumber(max)} caractères.`,
  outOfRange: (min: number, max: number): string =>
    `Saisissez une valeur entre ${formatNumber(min)} et ${formatNumber(max)}.`,
};
