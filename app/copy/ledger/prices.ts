import { formatNumber } from "../format";

export const TYPED_PRICES = {
  nothingTyped: "Saisissez au moins un prix.",
  ownCurrency: "Une devise ne peut pas avoir de prix dans cette même devise.",
  full: (max: number): string =>
    `Votre compte a atteint la limite de ${formatNumber(max)} prix saisis.`,
  saved: "Prix enregistré",
  savedAll: "Prix enregistrés",
  deleted: "Prix supprimé",
};
