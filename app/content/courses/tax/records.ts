import type { Lesson } from "~/domain/education/course";

export const RECORDS: Lesson = {
  id: "comptes-et-justificatifs",
  title: "Comptes à l'étranger et justificatifs",
  body: `Chaque compte de crypto-actifs **ouvert, détenu, utilisé ou clos** dans l'année auprès d'un prestataire établi à l'étranger se déclare sur un formulaire 3916-bis. L'obligation vaut même sans vente, et même pour un compte vide.

Ce qui compte est le pays de la société qui tient votre compte, indiqué dans ses conditions générales. Un site en français ou un agrément européen ne font pas une société française.

L'amende est de **750 € par compte** non déclaré. Elle passe à 1 500 € si la valeur de vos comptes à l'étranger a dépassé 50 000 € dans l'année.

Un portefeuille dont vous seul détenez les clés n'est pas un compte ouvert chez un prestataire. Son contenu entre en revanche dans la valeur globale de votre portefeuille. Vérifiez chaque année la notice du formulaire : son périmètre peut s'élargir.

## Prouver ce que vous avez payé

Un achat que vous ne pouvez pas justifier est compté pour **zéro**. Si aucun ne l'est, tout le prix de vente devient une plus-value.

Le calcul d'une vente dépend de tous vos achats et de toutes vos ventes antérieurs. Gardez donc tout, depuis le premier jour :

- l'export complet de chaque plateforme, téléchargé chaque année et avant toute fermeture de compte ;
- les relevés bancaires de vos dépôts et retraits ;
- les adresses de vos portefeuilles, pour montrer qu'un retrait était un transfert ;
- vos formulaires 2086, dont les montants servent aux années suivantes.

## Une routine pour janvier

1. [Importez](/dashboard/portfolio-data) les exports de tous vos comptes.
2. Expliquez chaque dépôt ou retrait resté sans contrepartie.
3. Comparez les soldes calculés à vos soldes réels. Un solde négatif signale une opération manquante.
4. Enregistrez le rapport avec ses justificatifs.`,
  quiz: [
    {
      prompt:
        "Vous avez ouvert puis fermé dans l'année un compte sur une plateforme étrangère, sans rien vendre. Faut-il le déclarer ?",
      choices: ["Non, puisqu'il est fermé", "Non, puisqu'il n'y a pas eu de vente", "Oui"],
      answer: 2,
      explanation:
        "Les comptes ouverts, détenus, utilisés ou clos dans l'année sont tous concernés.",
    },
    {
      prompt: "Vous ne pouvez pas justifier un ancien achat. Pour combien compte-t-il ?",
      choices: [
        "Pour zéro",
        "Pour le cours moyen de l'année",
        "Pour le montant dont vous vous souvenez",
      ],
      answer: 0,
      explanation:
        "Sans justificatif, le prix d'acquisition est réputé nul, ce qui augmente la plus-value.",
    },
    {
      prompt: "Pourquoi garder ses anciens formulaires 2086 ?",
      choices: [
        "Pour reporter ses moins-values",
        "Parce que les fractions de capital déjà déduites entrent dans les calculs suivants",
        "Pour éviter le formulaire 3916-bis",
      ],
      answer: 1,
      explanation:
        "Chaque cession réduit le prix d'acquisition qui reste déductible, d'une année sur l'autre.",
    },
  ],
};
