import type { DemoCounter } from "~/domain/demo-counter";
import type { Figure } from "~/ui/drawing";
import type { Point } from "./copy-shapes";
import { SKETCHES } from "./sketches";

export type PreviewCard = Point & { sketch: Figure; counter?: DemoCounter };

export const PREVIEW_CARDS: PreviewCard[] = [
  {
    title: "AI Agent",
    text: "Posez votre question en français. Il répond avec des chiffres calculés, et dit d'où ils viennent.",
    sketch: SKETCHES.agent,
    counter: { label: "Analyse en cours", start: 68, step: [1, 6], max: 100, unit: "%" },
  },
  {
    title: "Live Tracker",
    text: "Cours, actualités et réseaux sociaux dans un seul fil, pour voir tout de suite ce qui bouge.",
    sketch: SKETCHES.tracker,
    counter: { label: "Marchés surveillés", start: 247, step: [0, 1] },
  },
  {
    title: "Pattern Detection",
    text: "Chandeliers et figures chartistes, repérés une fois la bougie clôturée, jamais avant.",
    isBeta: true,
    sketch: SKETCHES.patterns,
    counter: { label: "Patterns détectés", start: 100, step: [1, 3] },
  },
  {
    title: "Risk Management",
    text: "Partez de ce que vous acceptez de perdre : Vigie en déduit la taille de la position.",
    sketch: SKETCHES.risk,
    counter: { label: "Exposition", start: 34, step: [-3, 3], min: 10, max: 100, unit: "%" },
  },
  {
    title: "Portfolio",
    text: "Importez vos opérations, puis suivez vos avoirs, vos prix de revient et vos plus-values.",
    sketch: SKETCHES.portfolio,
    counter: { label: "Valeur suivie", start: 48_250, step: [-120, 140], unit: "$" },
  },
  {
    title: "Community",
    text: "Confrontez vos idées à celles d'autres traders francophones, graphiques à l'appui.",
    sketch: SKETCHES.community,
    counter: { label: "Membres en ligne", start: 128, step: [-4, 5], min: 15 },
  },
];
