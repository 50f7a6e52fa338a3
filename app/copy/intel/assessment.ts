import type { Mood } from "~/domain/intel/fear-greed";
import { IMPACT_POINTS, type Impact, type ImpactTheme } from "~/domain/intel/impact";
import type { Sentiment } from "~/domain/intel/sentiment";
import { formatNumber } from "../format";

export const TONE_NAMES: Readonly<Record<Sentiment["tone"], string>> = {
  positive: "Ton positif",
  negative: "Ton négatif",
  neutral: "Ton neutre",
};

export const IMPACT_NAMES: Readonly<Record<Impact["level"], string>> = {
  low: "Impact faible",
  medium: "Impact moyen",
  high: "Impact fort",
};

export const MOOD_NAMES: Readonly<Record<Mood, string>> = {
  "extreme-fear": "Peur extrême",
  fear: "Peur",
  neutral: "Neutre",
  greed: "Avidité",
  "extreme-greed": "Avidité extrême",
};

const THEME_NAMES: Readonly<Record<ImpactTheme, string>> = {
  security: "sécurité",
  insolvency: "solvabilité",
  extreme: "niveau extrême",
  regulation: "réglementation",
  macro: "macroéconomie",
  institutions: "institutionnels",
  network: "réseau ou cotation",
  amount: "gros montant",
  move: "forte variation",
};

export function explainSentiment({ cues }: Sentiment): string {
  const reasons = cues.map(
    ({ term, isNegated, score }) =>
      `«\u00a0${term}\u00a0»${isNegated ? " après une négation" : ""} (${points(score)})`,
  );
  return `${reasons.join(", ") || "aucun mot-clé positif ou négatif"}.`;
}

export function explainImpact({ cues }: Impact): string {
  const reasons = cues.map(
    ({ theme, term }) =>
      `${THEME_NAMES[theme]}, «\u00a0${term}\u00a0» (${points(IMPACT_POINTS[theme])})`,
  );
  return `${reasons.join("\u00a0; ") || "aucun thème sensible"}.`;
}

function points(score: number): string {
  return formatNumber(score, { signed: true });
}
