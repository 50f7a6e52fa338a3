import type { Lesson } from "~/domain/education/course";

export const STOPS: Lesson = {
  id: "stops-et-levier",
  title: "Stops, levier et discipline",
  body: `Un stop limite une perte, il ne la garantit pas. Quand son seuil est touché, il envoie un ordre au marché. Si les acheteurs ont disparu, un stop à 57 000 € peut s'exécuter à 55 000 €.

Un **stop à cours limité** refuse de vendre sous un prix donné. Il évite ce glissement, mais peut vous laisser en position pendant toute la chute. Un **stop suiveur** monte avec le prix et ne redescend jamais.

Une alerte n'est pas un stop : elle vous prévient, et ne vend rien. Seul un ordre placé sur votre plateforme agit pendant votre sommeil.

## Le levier

Avec un levier de 10, 1 000 € commandent une position de 10 000 €. Une baisse de 10 % efface toute votre mise, et la plateforme **liquide** la position un peu avant. Si le prix remonte ensuite, c'est sans vous.

Les frais portent sur la position entière : 0,1 % de 10 000 €, c'est déjà 1 % de votre mise.

Regardez la taille des variations d'un seul jour. Elles sont mesurées de clôture à clôture : les extrêmes de la journée vont plus loin.

[graphique: variations]

## Des règles écrites à froid

Une perte donne envie de se refaire, un gain donne envie de miser plus. Écrivez vos règles quand vous n'avez pas de position :

- ne jamais éloigner un stop ;
- ne pas renforcer une position perdante si ce n'était pas prévu ;
- s'arrêter pour la journée après une perte fixée d'avance ;
- noter chaque trade, sa raison et son résultat après frais.

Si vous cachez vos pertes, empruntez pour trader ou n'arrivez plus à vous arrêter, parlez-en à un médecin : le trading peut devenir une addiction.`,
  quiz: [
    {
      prompt:
        "Votre stop est à 100 €. Le prix passe d'un coup de 101 € à 94 €. À quel prix vendez-vous ?",
      choices: ["Vers 94 €", "À 100 €", "À 101 €"],
      answer: 0,
      explanation: "Le stop déclenche un ordre au marché, exécuté aux prix alors disponibles.",
    },
    {
      prompt: "Avec un levier de 20, quelle baisse suffit à effacer votre mise ?",
      choices: ["20 %", "5 %", "50 %"],
      answer: 1,
      explanation: "100 % ÷ 20 = 5 %. La liquidation intervient même un peu plus tôt.",
    },
    {
      prompt: "Le prix approche de votre stop. Que prévoit un bon plan ?",
      choices: ["Éloigner le stop", "Doubler la position", "Laisser le stop où il est"],
      answer: 2,
      explanation:
        "La taille a été calculée pour ce stop. L'éloigner augmente une perte que vous aviez plafonnée.",
    },
  ],
};
