import { formatDate, formatNumber } from "~/copy/format";
import { DEFAULT_PREFERENCES } from "~/domain/accounts/preferences";
import { underBrand } from "~/domain/brand";
import type { Settings } from "~/domain/settings";
import { describeMeasured } from "./measured";
import { PRINCIPLES } from "./principles";

const ABOUT = {
  intro: {
    eyebrow: "À propos",
    title: "Une vigie ne devine rien, elle observe",
    lead: "Beaucoup d'outils de trading demandent qu'on les croie. Nous construisons celui que l'on peut contrôler, en français, chiffre par chiffre.",
  },
  /** Not measured: shown under the demonstration label. */
  statistics: {
    Traders: "12 847+",
    "Marchés surveillés": "247",
    Précision: "94,3 %",
    Patterns: "100+",
    "Profits cumulés": "2,4 M€+",
    "Mise à jour": "< 100 ms",
    Disponibilité: "99,9 %",
    Support: "24/7",
  },
  method: {
    eyebrow: "Notre méthode",
    title: "Montrer le calcul, même quand il déçoit",
    lead: "Un marché sans tendance est décrit comme tel, et une donnée manquante ne devient jamais un zéro. Trois règles guident tout ce que nous construisons.",
  },
  principles: PRINCIPLES,
};

type About = Omit<typeof ABOUT, "statistics"> & {
  statistics: Record<string, string>;
  label?: string;
};

export function describeAbout({ brand, figures }: Settings): About {
  const about = underBrand(brand, ABOUT);
  if (!figures.measured) return about;

  const { label, audience, method } = describeMeasured(figures.measured);
  const counted = [...audience, ...method].map((figure) => [
    figure.label,
    formatNumber(figure.start),
  ]);
  const countedAt = formatDate(figures.measured.atMs, DEFAULT_PREFERENCES.timeZone);
  return {
    ...about,
    label,
    statistics: { ...Object.fromEntries(counted), "Comptés le": countedAt },
  };
}
