import { CURRENCY_NAMES } from "~/copy/onboarding";
import {
  type Experience,
  type OnboardingChoices,
  type RiskTolerance,
  SUGGESTED_ASSETS,
} from "~/domain/accounts/onboarding";
import { CURRENCIES } from "~/domain/accounts/preferences";
import { assetName } from "~/domain/markets/assets";

export type Answers = Partial<Record<keyof OnboardingChoices, string[]>>;

export interface Question {
  name: keyof OnboardingChoices;
  title: string;
  intro: string;
  /** Any number of answers, none included. */
  isMultiple?: boolean;
  options: { value: string; label: string; hint?: string }[];
}

function optionsOf<V extends string>(table: Record<V, [string, string]>): Question["options"] {
  const entries = Object.entries<[string, string]>(table);
  return entries.map(([value, [label, hint]]) => ({ value, label, hint }));
}

export const QUESTIONS: Question[] = [
  {
    name: "experience",
    title: "Où en êtes-vous ?",
    intro: "Avec moins de pratique, nous proposons de risquer moins sur chaque trade.",
    options: optionsOf<Experience>({
      beginner: ["Je débute", "Quelques achats, ou aucun."],
      intermediate: ["Je pratique", "Je lis un graphique et je place des stops."],
      expert: ["J'ai une méthode", "Je trade souvent, selon des règles écrites."],
    }),
  },
  {
    name: "risk",
    title: "Quel risque acceptez-vous ?",
    intro: "Ce choix règle la taille des positions calculées pour vous. Il ne passe aucun ordre.",
    options: optionsOf<RiskTolerance>({
      prudent: ["Prudent", "De petites positions, pour durer."],
      balanced: ["Équilibré", "Une série de pertes reste supportable."],
      dynamic: ["Dynamique", "Des positions plus fortes, des creux plus profonds."],
    }),
  },
  {
    name: "markets",
    title: "Quels marchés suivre ?",
    intro: "Ils seront en tête de votre tableau de bord. Vous pourrez en ajouter d'autres.",
    isMultiple: true,
    options: SUGGESTED_ASSETS.map((asset) => ({
      value: asset,
      label: asset,
      hint: assetName(asset),
    })),
  },
  {
    name: "currency",
    title: "Dans quelle devise comptez-vous ?",
    intro: "Les prix seront aussi donnés dans cette devise.",
    options: CURRENCIES.map((currency) => ({ value: currency, label: CURRENCY_NAMES[currency] })),
  },
];
