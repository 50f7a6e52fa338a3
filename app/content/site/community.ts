import type { Point } from "./copy-shapes";

export const BENEFITS: Point[] = [
  {
    title: "Idées évaluées",
    text: "Chaque idée est datée, puis jugée sur les cours, frais compris.",
  },
  {
    title: "Discussions modérées",
    text: "Sous pseudonyme, sans publicité et sans étalage de fortune.",
  },
  {
    title: "Formations",
    text: "Des cours progressifs, de la première bougie à la gestion du risque.",
  },
  {
    title: "Affiliation",
    text: "Un lien personnel, et le suivi des visites et inscriptions qu'il apporte.",
  },
];

export type Specialist = Point & { id: "analyst" | "signals" | "guardian" | "hunter" };

export const SPECIALISTS: Specialist[] = [
  {
    id: "analyst",
    title: "Alpha Analyst",
    text: "Analyse votre portefeuille : répartition, performance, concentration.",
  },
  {
    id: "signals",
    title: "Signal Master",
    text: "Explique les signaux d'entrée et de sortie, avec leur stop et leur objectif.",
  },
  {
    id: "guardian",
    title: "Guardian Risk",
    text: "Vous alerte quand une position dépasse le risque que vous avez fixé.",
  },
  {
    id: "hunter",
    title: "Opportunity Hunter",
    text: "Passe les marchés en revue et relève ceux qui méritent un regard.",
  },
];
