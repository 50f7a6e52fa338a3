import type { Lesson } from "~/domain/education/course";

export const PORTFOLIO_RISK: Lesson = {
  id: "risque-du-portefeuille",
  title: "Le risque du portefeuille entier",
  body: `Dix cryptos ne font pas dix paris indépendants. La **corrélation** mesure à quel point deux actifs varient ensemble : 1 s'ils vont toujours de pair, 0 sans lien linéaire, −1 s'ils s'opposent. La plupart des cryptos sont fortement corrélées au bitcoin, et le sont davantage pendant les krachs.

Cinq positions qui risquent chacune 1 % peuvent donc toucher leur stop dans la même heure. Comptez-les comme un seul risque de 5 %.

## Deux concentrations

- **Par actif** : quelle part tient à une seule crypto ? Une ligne qui a beaucoup monté finit par dominer sans que vous l'ayez décidé.
- **Par plateforme** : que perdez-vous si l'une d'elles gèle les retraits ? Les stablecoins qui y dorment sont concernés aussi.

## Trois mesures

La **volatilité** est l'écart-type des variations. Pour passer du jour à l'année, on la multiplie par la racine de 365, soit environ 19 : 3 % par jour font 57 % par an.

La **valeur à risque** (VaR) à 95 % sur un jour est la perte que seules les 5 % pires journées ont dépassée. Une VaR de 500 € ne veut pas dire « au pire 500 € », mais « plus de 500 € environ un jour sur vingt », soit 18 jours par an.

La **perte moyenne au-delà** (expected shortfall) est la moyenne de ces mauvaises journées. Elle dit ce que la VaR tait : ce que l'on perd quand le seuil est franchi.

## Rejouer une crise

Ces mesures ne connaissent que la période observée. Après une année calme, elles rassurent à tort. Complétez-les par une question simple : que deviendrait mon portefeuille actuel si mars 2020 recommençait ? Le 12 mars 2020, le bitcoin a perdu près de 40 % en une journée.

La page [Risk Management](/dashboard/risk) applique ces mesures à vos avoirs.`,
  quiz: [
    {
      prompt: "Votre VaR à 95 % sur un jour vaut 300 €. Qu'est-ce que cela signifie ?",
      choices: [
        "Vous ne pouvez pas perdre plus de 300 € par jour",
        "Environ un jour sur vingt, la perte a dépassé 300 €",
        "Vous perdez 300 € par jour en moyenne",
      ],
      answer: 1,
      explanation: "La VaR est un seuil, pas un maximum.",
    },
    {
      prompt: "Vous détenez huit cryptos très corrélées. Lors d'un krach…",
      choices: [
        "elles se compensent",
        "seule la plus grosse baisse",
        "elles risquent de chuter ensemble",
      ],
      answer: 2,
      explanation:
        "Répartir entre des actifs corrélés protège de l'accident d'un seul, pas d'une baisse générale.",
    },
    {
      prompt: "Tous vos avoirs sont en stablecoins, sur une seule plateforme. Quel risque reste ?",
      choices: ["La défaillance de la plateforme ou de l'émetteur", "Aucun", "Seulement les frais"],
      answer: 0,
      explanation:
        "Un prix stable ne protège ni d'une faillite ni d'une perte de parité, et un stablecoin en dollars varie face à l'euro.",
    },
  ],
};
