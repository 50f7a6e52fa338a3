import type { Figure } from "~/ui/drawing";
import type { Point } from "./copy-shapes";
import { SKETCHES } from "./sketches";

export type FeatureGroup = { title: string; text: string; sketch?: Figure; features: Point[] };

const OBSERVE: Point[] = [
  {
    title: "Analyse de marché 24/7",
    text: "Tendance, momentum, volatilité, supports et résistances, résumés dans une lecture en français.",
  },
  {
    title: "Détection de patterns",
    text: "Chandeliers et figures chartistes, datés de la bougie qui les confirme.",
    isBeta: true,
  },
  {
    title: "Intel Tracker",
    text: "Cours, actualités et réseaux sociaux dans un seul fil, chacun avec sa source.",
  },
  { title: "Alertes", text: "Fixez un seuil : Vigie vous prévient quand le marché le franchit." },
];

const DECIDE: Point[] = [
  {
    title: "Signaux d'entrée et de sortie",
    text: "Une entrée, un stop et un objectif, scellés avant l'issue et identiques pour tous.",
  },
  {
    title: "Agent IA",
    text: "Quatre spécialistes qui répondent en français, à partir de chiffres calculés.",
  },
  {
    title: "Gestion du risque",
    text: "Volatilité, baisses et concentration de vos avoirs, avec vos propres limites.",
  },
  {
    title: "Backtests et auto-trading",
    text: "Testez une stratégie sur l'historique, puis laissez-la tourner sur un compte fictif.",
  },
];

const FOLLOW: Point[] = [
  {
    title: "Suivi de portefeuille",
    text: "Vos avoirs, prix de revient et plus-values, à partir de vos relevés.",
  },
  {
    title: "Fiscalité française",
    text: "Vos cessions calculées une à une, selon la méthode du formulaire 2086.",
  },
  {
    title: "API",
    text: "Des clés personnelles, révocables, pour brancher Vigie à vos propres outils.",
  },
  {
    title: "Programme d'affiliation",
    text: "Un lien personnel, et le suivi des visites et inscriptions qu'il apporte.",
  },
];

const LEARN: Point[] = [
  {
    title: "Espace membres et Discord",
    text: "Des traders francophones qui montrent leur raisonnement.",
  },
  {
    title: "Formations",
    text: "Des cours progressifs, de la première bougie à la gestion du risque.",
  },
];

export const FEATURE_GROUPS: FeatureGroup[] = [
  {
    title: "Observer",
    text: "Savoir où en est le marché.",
    sketch: SKETCHES.patterns,
    features: OBSERVE,
  },
  {
    title: "Décider",
    text: "Mesurer le risque avant d'agir.",
    sketch: SKETCHES.risk,
    features: DECIDE,
  },
  {
    title: "Suivre",
    text: "Tenir des comptes exacts.",
    sketch: SKETCHES.portfolio,
    features: FOLLOW,
  },
  { title: "Progresser", text: "Apprendre des autres.", features: LEARN },
];
