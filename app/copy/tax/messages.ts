import type { FiledProblem } from "~/domain/tax/filed-form";
import { FIRST_TAX_YEAR } from "~/domain/tax/rates";

export const TAX = {
  badYear: "Indiquez une année, par exemple 2025.",
  yearTooEarly: `L'article 150 VH bis ne s'applique qu'aux cessions faites depuis ${FIRST_TAX_YEAR}.`,
  tooLarge: "Ce montant est trop grand.",
  negative: "Ce montant ne peut pas être négatif.",
  badDay: "Indiquez la date de la cession, par exemple 30/11/2024.",
  dayNotFiled: `La cession doit dater d'une année terminée, ${FIRST_TAX_YEAR} au plus tôt.`,
  filedSaved: "Point de départ enregistré",
  filedRemoved: "Point de départ retiré",
  notAdvice:
    "Ce calcul aide à préparer votre déclaration : ce n'est pas un conseil fiscal, et vous restez responsable de ce que vous déclarez.",
};

export const FILED_PROBLEMS: Readonly<Record<FiledProblem, { field: string; message: string }>> = {
  "sale-above-portfolio": {
    field: "line212",
    message:
      "La valeur du portefeuille comprend ce qui a été cédé : elle ne peut pas être moindre.",
  },
  "soulte-above-price": {
    field: "line216",
    message: "La soulte versée ne peut pas dépasser le prix de cession.",
  },
  "cost-below-zero": {
    field: "line221",
    message: "Les lignes 221 et 222 ne peuvent pas dépasser ensemble la ligne 220.",
  },
};
