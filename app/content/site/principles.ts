import type { Point } from "./copy-shapes";

export const PRINCIPLES: Point[] = [
  {
    title: "Chaque prix a sa source",
    text: "Vous voyez d'où vient un cours et de quand il date. Un marché simulé est toujours signalé comme tel.",
  },
  {
    title: "Chaque chiffre vient d'un calcul",
    text: "La lecture d'un marché cite ses indicateurs et leurs valeurs. Vous pouvez refaire le calcul vous-même.",
  },
  {
    title: "Chaque signal est scellé",
    text: "Entrée, stop et objectif sont figés avant que l'issue soit connue. Les pertes restent dans l'historique.",
  },
];
