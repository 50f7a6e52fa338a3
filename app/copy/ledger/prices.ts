import { formatNumber } from "../format";

export const TYPED_PRICES = {
  nothingTyped: "Saisissez au moins un prix.",
  ownCurrency: "Une devise ne peut pas avoir de prix dans cette même devise.",
  neverZero: (asset: string): string =>
    `Le prix de ${asset} ne peut pas être nul : il sert à convertir les autres.`,
  worthless: "Pour un jeton sans valeur, saisissez 0 : cela vaut aussi pour les dates suivantes.",
  full: (max: number): string =>
    `Votre compte a atteint la limite de ${formatNumber(max)} prix saisis.`,
  saved: "Prix enregistré",
  savedAll: "Prix enregistrés",
  deleted: "Prix supprimé",
};
