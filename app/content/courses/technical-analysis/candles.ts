import type { Lesson } from "~/domain/education/course";

export const CANDLES: Lesson = {
  id: "bougies",
  title: "Lire une bougie et un niveau",
  body: `Une **bougie** résume une période en quatre prix : l'ouverture, le plus haut, le plus bas et la clôture. Son corps va de l'ouverture à la clôture, ses mèches marquent les extrêmes. Le **volume** est la quantité échangée pendant la période.

Une bougie qui ouvre à 100, monte à 110, descend à 98 et clôture à 101 a un petit corps et une longue mèche haute : la hausse n'a pas tenu. Elle ne dit pas si le 110 est venu avant ou après le 98.

## L'unité de temps

Vingt-quatre bougies d'une heure forment une bougie d'un jour. Un marché peut donc baisser en horaire et monter en journalier, sans contradiction. Choisissez l'unité qui correspond à la durée de vos positions, avant de regarder le graphique.

Tant qu'une bougie n'est pas **clôturée**, sa forme peut changer du tout au tout. Les analyses de ce site n'utilisent que des bougies closes.

## Supports et résistances

Un **support** est une zone de prix où plusieurs baisses se sont arrêtées. Une **résistance** est une zone où plusieurs hausses ont buté. Cherchez sur cette courbe des prix où le marché a fait demi-tour plus d'une fois.

[graphique: prix]

Ce sont des zones, pas des lignes, et elles finissent souvent par céder. Leur intérêt est pratique : elles indiquent à partir de quel prix votre idée est fausse.

Attention au recul : un creux n'est reconnaissable qu'après le rebond. Sur un graphique passé, tout paraît évident parce que vous voyez déjà la suite.

Ouvrez un marché depuis le [tableau de bord](/dashboard) pour voir ses bougies et ses niveaux calculés.`,
  quiz: [
    {
      prompt: "Une bougie ouvre à 200, touche 190 et 215, puis clôture à 195. Où va son corps ?",
      choices: ["De 190 à 215", "De 195 à 215", "De 200 à 195"],
      answer: 2,
      explanation:
        "Le corps relie l'ouverture à la clôture. 190 et 215 sont les extrémités des mèches.",
    },
    {
      prompt: "Pourquoi attendre la clôture d'une bougie ?",
      choices: [
        "Parce que sa forme peut encore changer",
        "Parce que les frais baissent ensuite",
        "Parce que le volume est nul avant",
      ],
      answer: 0,
      explanation: "Une figure visible en cours de période peut avoir disparu à la clôture.",
    },
    {
      prompt: "À quoi sert surtout un support ?",
      choices: [
        "À garantir un rebond",
        "À situer le prix où l'idée devient fausse",
        "À connaître la valeur réelle de l'actif",
      ],
      answer: 1,
      explanation: "Il décrit le passé et donne un repère pour un stop. Il ne garantit rien.",
    },
  ],
};
