import type { Figure } from "~/ui/drawing";
import { type CapabilityId, isSoon } from "../availability";
import type { Point } from "./copy-shapes";
import { SKETCHES } from "./sketches";

export type FeatureGroup = { title: string; text: string; sketch?: Figure; features: Point[] };

type Row = [needs: CapabilityId, title: string, text: string];

function toFeature([needs, title, text]: Row): Point {
  return { title, text, isSoon: isSoon(needs), isBeta: needs === "patterns" };
}

const OBSERVE: Row[] = [
  [
    "analysis",
    "Analyse de marché 24/7",
    "Tendance, momentum, volatilité, supports et résistances, résumés dans une lecture en français.",
  ],
  [
    "patterns",
    "Détection de patterns",
    "Chandeliers et figures chartistes, datés de la bougie qui les confirme.",
  ],
  [
    "tracker",
    "Intel Tracker",
    "Cours, actualités et réseaux sociaux dans un seul fil, chacun avec sa source.",
  ],
  ["alerts", "Alertes", "Fixez un seuil : Vigie vous prévient quand le marché le franchit."],
];

const DECIDE: Row[] = [
  [
    "signals",
    "Signaux d'entrée et de sortie",
    "Une entrée, un stop et un objectif, scellés avant l'issue et identiques pour tous.",
  ],
  [
    "agent",
    "Agent IA",
    "Quatre spécialistes qui répondent en français, à partir de chiffres calculés.",
  ],
  [
    "risk",
    "Gestion du risque",
    "Volatilité, baisses et concentration de vos avoirs, avec vos propres limites.",
  ],
  [
    "backtests",
    "Backtests et auto-trading",
    "Testez une stratégie sur l'historique, puis laissez-la tourner sur un compte fictif.",
  ],
];

const FOLLOW: Row[] = [
  [
    "portfolio",
    "Suivi de portefeuille",
    "Vos avoirs, prix de revient et plus-values, à partir de vos relevés.",
  ],
  [
    "tax",
    "Fiscalité française",
    "Vos cessions calculées une à une, selon la méthode du formulaire 2086.",
  ],
  ["api", "API", "Des clés personnelles, révocables, pour brancher Vigie à vos propres outils."],
  [
    "affiliate",
    "Programme d'affiliation",
    "Un lien personnel, et le suivi des visites et inscriptions qu'il apporte.",
  ],
];

const LEARN: Row[] = [
  [
    "community",
    "Espace membres et Discord",
    "Des traders francophones qui montrent leur raisonnement.",
  ],
  [
    "education",
    "Formations",
    "Des cours progressifs, de la première bougie à la gestion du risque.",
  ],
];

export const FEATURE_GROUPS: FeatureGroup[] = [
  {
    title: "Observer",
    text: "Savoir où en est le marché.",
    sketch: SKETCHES.patterns,
    features: OBSERVE.map(toFeature),
  },
  {
    title: "Décider",
    text: "Mesurer le risque avant d'agir.",
    sketch: SKETCHES.risk,
    features: DECIDE.map(toFeature),
  },
  {
    title: "Suivre",
    text: "Tenir des comptes exacts.",
    sketch: SKETCHES.portfolio,
    features: FOLLOW.map(toFeature),
  },
  { title: "Progresser", text: "Apprendre des autres.", features: LEARN.map(toFeature) },
];
