import { formatBytes, formatNumber } from "./format";
import { SCREEN_ERRORS } from "./screen-errors";

/** The name comes from the request. */
function quoted(field: string): string {
  return `« ${field.slice(0, 64).replace(/\p{C}/gu, "")} »`;
}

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
  cutShort: "L'envoi a été interrompu avant la fin. Réessayez.",
  notUtf8: "Le texte envoyé n'est pas de l'UTF-8 valide.",
  tooDeep: (levels: number): string => `Le JSON a plus de ${levels} niveaux d'imbrication.`,
  tooManyFields: (max: number): string => `Ce formulaire a plus de ${formatNumber(max)} champs.`,
  badFieldName: (maxLength: number): string =>
    `Un nom de champ ne peut ni contenir de crochets, ni dépasser ${maxLength} caractères.`,
  fileForText: (field: string): string =>
    `Le champ ${quoted(field)} attend du texte, et non un fichier.`,
  holdsNul: (field: string): string =>
    `Le champ ${quoted(field)} contient un caractère nul. Il est invisible : retapez ce texte.`,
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
  notText: "Ce champ attend un texte, et un seul.",
  notANumber: "Saisissez un nombre, par exemple 1,5.",
  notAnInteger: "Saisissez un nombre entier.",
  unknownChoice: "Choisissez l'une des options proposées.",
  tooLong: (max: number): string => `Ce champ dépasse ${formatNumber(max)} caractères.`,
  outOfRange: (min: number, max: number): string =>
    `Saisissez une valeur entre ${formatNumber(min)} et ${formatNumber(max)}.`,
};
