import type { Lesson } from "~/domain/education/course";

export const ORDERS: Lesson = {
  id: "ordres-et-frais",
  title: "Passer un ordre, et ce qu'il coûte",
  body: `Le **carnet d'ordres** range les offres d'achat et de vente en attente. L'écart entre la meilleure offre de chaque côté s'appelle le **spread**.

## Trois ordres à connaître

| Ordre | Ce qu'il assure | Ce qu'il n'assure pas |
| --- | --- | --- |
| Au marché | Une exécution immédiate | Le prix |
| À cours limité | Ce prix ou un meilleur | L'exécution |
| Stop | Un ordre part quand le seuil est touché | Le prix obtenu |

Un ordre au marché consomme les offres une à une. S'il est gros, ou si le carnet est mince, son prix moyen s'éloigne du prix affiché : c'est le **glissement**.

## Trois coûts

1. **La commission**, prélevée à l'achat puis à la vente.
2. **Le spread.** Une offre « sans commission » se rémunère souvent par un prix moins bon.
3. **Le glissement**, qui grandit quand le marché s'agite.

Prenons une commission de 0,4 %. Vous engagez 1 000 € et recevez pour 996 € de cryptos. Vous revendez au même prix et récupérez 992,02 €. Le prix doit monter d'environ 0,8 % pour que vous ne perdiez rien.

Cela paraît peu. Mais après 50 allers-retours de tout votre capital, à prix inchangé, il vous reste environ 670 € : un tiers est parti en frais. Plus vous tradez souvent, plus votre méthode doit être bonne pour seulement les couvrir.

Pour comparer deux plateformes, regardez la quantité reçue pour une même somme au même moment, puis les frais de retrait.`,
  quiz: [
    {
      prompt: "Vous ne voulez pas payer un bitcoin plus de 58 000 €. Quel ordre passez-vous ?",
      choices: ["Un ordre au marché", "Un ordre à cours limité", "Un ordre stop"],
      answer: 1,
      explanation: "Il s'exécute à 58 000 € ou moins. En échange, il peut ne jamais s'exécuter.",
    },
    {
      prompt:
        "Avec 0,4 % de commission à l'achat et à la vente, quelle hausse couvre à peu près vos frais ?",
      choices: ["0,8 %", "0,4 %", "4 %"],
      answer: 0,
      explanation: "Vous payez deux fois. Le spread et le glissement s'y ajoutent.",
    },
    {
      prompt: "Une application annonce « zéro commission ». Que vérifiez-vous ?",
      choices: [
        "Rien, c'est gratuit",
        "Le nombre de cryptos proposées",
        "L'écart entre son prix et celui du marché",
      ],
      answer: 2,
      explanation: "Le coût peut se trouver dans le prix. Comparez la quantité réellement reçue.",
    },
  ],
};
