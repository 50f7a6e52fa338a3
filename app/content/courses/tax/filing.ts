import type { Lesson } from "~/domain/education/course";

export const FILING: Lesson = {
  id: "declarer",
  title: "Déclarer et payer",
  body: `Les cessions d'une année se déclarent au printemps suivant, avec vos revenus. Aucun impôt n'est prélevé au moment de la vente : mettez la somme de côté, en euros.

## Les formulaires

1. Le **formulaire 2086** détaille chaque cession : date, valeur globale du portefeuille, prix, frais, prix d'acquisition et résultat.
2. Le total de l'année se reporte sur la déclaration **2042-C**, en case **3AN** pour une plus-value, en case **3BN** pour une moins-value.
3. Le **formulaire 3916-bis** déclare vos comptes à l'étranger. C'est l'objet de la leçon suivante.

## Le taux

Par défaut, la plus-value nette supporte un prélèvement forfaitaire.

| Année des ventes | Impôt sur le revenu | Prélèvements sociaux | Total |
| --- | --- | --- | --- |
| 2019 à 2024 | 12,8 % | 17,2 % | 30 % |
| 2025 et 2026 | 12,8 % | 18,6 % | 31,4 % |

La hausse vient de la loi de financement de la sécurité sociale pour 2026. Les sources divergent sur son application aux ventes de 2025 : ce site retient 31,4 %, et votre avis d'imposition fait foi.

Une plus-value nette de 1 000 € en 2026 coûte donc 314 €. Vous pouvez opter pour le barème progressif à la place des 12,8 %, ce qui avantage surtout les foyers peu ou pas imposés. Les prélèvements sociaux restent dus.

## Les moins-values

Elles s'imputent sur les plus-values sur crypto-actifs de **la même année**, et sur rien d'autre. Le solde négatif ne se reporte pas sur l'année suivante, contrairement aux pertes sur actions.

La page [Fiscalité](/dashboard/tax) prépare le formulaire 2086 à partir de vos opérations et indique ses hypothèses.`,
  quiz: [
    {
      prompt:
        "En 2026, vous réalisez 3 000 € de plus-values et 1 000 € de moins-values. À 31,4 %, combien devez-vous ?",
      choices: ["942 €", "628 €", "314 €"],
      answer: 1,
      explanation: "Le taux s'applique au solde de l'année : 2 000 × 31,4 % = 628 €.",
    },
    {
      prompt: "Votre année se solde par 2 000 € de moins-value. Que devient-elle ?",
      choices: [
        "Elle se reporte dix ans",
        "Elle réduit votre salaire imposable",
        "Elle se déclare en 3BN et ne se reporte pas",
      ],
      answer: 2,
      explanation:
        "Une moins-value sur crypto-actifs ne compense que les plus-values de même nature et de la même année.",
    },
    {
      prompt: "Où détaille-t-on chaque cession ?",
      choices: ["Sur le formulaire 2086", "Sur le formulaire 3916-bis", "En case 3AN"],
      answer: 0,
      explanation: "Le 2086 contient le calcul. La case 3AN n'en reçoit que le total.",
    },
  ],
};
