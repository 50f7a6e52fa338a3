import type { Lesson } from "~/domain/education/course";

export const FORMULA: Lesson = {
  id: "calcul-de-la-plus-value",
  title: "Calculer une plus-value",
  body: `Le calcul français ne suit pas chaque crypto séparément. Il traite tous vos avoirs, sur toutes vos plateformes et dans tous vos portefeuilles, comme **un seul ensemble**. Vendre un dixième de sa valeur, c'est récupérer un dixième de ce que vous y avez mis.

> Plus-value = prix de cession − prix total d'acquisition × prix de cession ÷ valeur globale du portefeuille

La **valeur globale** est celle de tous vos crypto-actifs juste avant la vente, y compris ceux que vous vendez. Les euros n'en font pas partie.

## Une première vente

Vous avez acheté pour 4 000 €. Votre portefeuille en vaut 10 000 et vous vendez pour 2 500 €, soit un quart.

- Fraction du capital récupérée : 4 000 × 2 500 ÷ 10 000 = 1 000 €.
- Plus-value : 2 500 − 1 000 = **1 500 €**.

## La suivante

Les 1 000 € déjà déduits ne servent qu'une fois. Votre prix total d'acquisition net tombe à 3 000 €, et le reste les années suivantes, sauf nouvel achat ou nouvelle vente.

Plus tard, le portefeuille vaut 6 000 € et vous vendez tout. Plus-value : 6 000 − 3 000 = **3 000 €**. En tout, vous avez reçu 8 500 € pour 4 000 € investis : les deux plus-values font bien 4 500 €.

## Les frais de vente

Ils réduisent le prix de cession dans le premier terme, mais pas dans la fraction. Avec 25 € de frais sur la première vente, la plus-value devient 2 475 − 1 000 = **1 475 €**.

## Une conséquence surprenante

Vendre une crypto en perte peut dégager une plus-value imposable, si votre portefeuille est globalement en gain. La crypto vendue n'entre pas dans la formule : seul le montant compte.`,
  quiz: [
    {
      prompt:
        "Vous avez investi 2 000 €. Le portefeuille vaut 8 000 € et vous vendez pour 1 000 €, sans frais. Quelle est la plus-value ?",
      choices: ["750 €", "1 000 €", "250 €"],
      answer: 0,
      explanation:
        "La fraction de capital vaut 2 000 × 1 000 ÷ 8 000 = 250 €, et 1 000 − 250 = 750 €.",
    },
    {
      prompt: "Que comprend la valeur globale du portefeuille ?",
      choices: [
        "La seule crypto vendue",
        "Tous vos crypto-actifs, où qu'ils soient",
        "Les cryptos et les euros de la plateforme",
      ],
      answer: 1,
      explanation:
        "Toutes les plateformes et tous les portefeuilles comptent, mais pas les devises.",
    },
    {
      prompt:
        "Votre portefeuille est en gain. Vous vendez contre des euros un jeton qui a baissé. Fiscalement, vous réalisez…",
      choices: ["une moins-value", "une opération neutre", "une plus-value"],
      answer: 2,
      explanation:
        "La formule applique à la vente le gain de l'ensemble, quel que soit le jeton vendu.",
    },
  ],
};
