import type { Lesson } from "~/domain/education/course";

export const LOSSES: Lesson = {
  id: "pertes",
  title: "Ce que coûte une perte",
  body: `Perdre 50 % puis gagner 50 % ne ramène pas au départ : 1 000 € deviennent 500 €, puis 750 €. Plus une perte est profonde, plus la hausse nécessaire grandit vite.

| Perte | Hausse pour revenir au départ |
| --- | --- |
| 10 % | 11 % |
| 25 % | 33 % |
| 50 % | 100 % |
| 80 % | 400 % |

## Le repli

Le **repli**, ou drawdown, est la baisse depuis le plus haut précédent. C'est ce qu'a vécu la personne entrée au pire moment.

[graphique: repli]

Le bitcoin a perdu plus des trois quarts de sa valeur entre décembre 2017 et décembre 2018, puis de nouveau entre novembre 2021 et novembre 2022. Beaucoup de jetons plus petits ont perdu plus de 90 % et ne sont jamais remontés. Le pire repli observé n'est pas une limite : le prochain peut être plus profond.

## La première décision

Avant de choisir quoi acheter, choisissez combien. Imaginez vos cryptos divisées par cinq pendant trois ans. Si cela vous obligeait à vendre, à emprunter ou à renoncer à un projet, la somme est trop élevée.

Votre épargne de précaution, votre loyer et l'impôt que vous devez n'ont rien à faire sur ce marché.

Si vous acceptez de perdre 10 % d'une épargne de 20 000 €, soit 2 000 €, et que vous envisagez une chute de 80 %, vous pouvez exposer 2 500 €. Pour résister à une perte totale, n'exposez que 2 000 €.`,
  quiz: [
    {
      prompt: "Votre portefeuille perd 60 %. Quelle hausse le ramène à son niveau initial ?",
      choices: ["60 %", "150 %", "120 %"],
      answer: 1,
      explanation: "Il reste 40 sur 100. Regagner 60 demande 60 ÷ 40 = 150 %.",
    },
    {
      prompt: "Un capital passe de 10 000 € à 16 000 €, puis à 12 000 €. Quel est son repli ?",
      choices: ["Aucun, il est en gain", "40 %", "25 %"],
      answer: 2,
      explanation: "Le repli se mesure depuis le sommet : 4 000 ÷ 16 000.",
    },
    {
      prompt: "Le pire repli passé d'un actif est de 70 %. Le prochain…",
      choices: [
        "peut être plus profond",
        "ne dépassera pas 70 %",
        "sera plus faible, le marché ayant mûri",
      ],
      answer: 0,
      explanation: "Un historique montre ce qui est arrivé, pas tout ce qui peut arriver.",
    },
  ],
};
