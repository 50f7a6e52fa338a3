import type { Lesson } from "~/domain/education/course";

export const AVERAGES: Lesson = {
  id: "moyennes-mobiles",
  title: "Tendance et moyennes mobiles",
  body: `Une tendance est haussière quand les sommets et les creux successifs montent, baissière quand ils descendent. Le reste du temps, le marché oscille sans direction.

Une **moyenne mobile simple** sur 50 jours est la moyenne des 50 dernières clôtures. Chaque jour, une clôture entre dans le calcul et la plus ancienne en sort. La **moyenne exponentielle** donne plus de poids aux clôtures récentes et réagit plus vite.

[graphique: moyennes]

## Ce qu'on y lit

- **La position** : le prix est-il au-dessus ou au-dessous de sa moyenne ?
- **La pente** : la moyenne monte-t-elle ?
- **Le croisement** : la moyenne courte passe-t-elle au-dessus de la longue ? Pour les moyennes sur 50 et 200 jours, on parle de « croix dorée ».

## Le prix du lissage

Une moyenne ne contient que du passé. Dans une hausse régulière, une moyenne simple sur 50 jours a environ 25 jours de retard sur le prix. Un croisement arrive donc toujours après le début du mouvement, et le croisement inverse après sa fin.

Raccourcir la moyenne réduit le retard mais multiplie les faux signaux. Aucun réglage ne supprime les deux.

Dans un marché sans direction, les moyennes se croisent sans cesse. Une méthode qui les suit achète alors haut, revend bas et paie des frais à chaque fois. Elle compte sur quelques longues tendances pour rembourser beaucoup de petites pertes.

Comptez les croisements sur le graphique : combien ont été suivis d'un mouvement durable ?`,
  quiz: [
    {
      prompt:
        "Les trois dernières clôtures valent 100, 104 et 111. Que vaut leur moyenne mobile simple ?",
      choices: ["104", "105", "111"],
      answer: 1,
      explanation: "(100 + 104 + 111) ÷ 3 = 105. Elle reste en retard sur le dernier prix.",
    },
    {
      prompt: "Quand une méthode de croisement souffre-t-elle le plus ?",
      choices: ["Dans une longue hausse", "Quand le volume monte", "Dans un marché sans direction"],
      answer: 2,
      explanation:
        "Les croisements s'y succèdent sans mouvement assez long pour payer les pertes et les frais.",
    },
    {
      prompt: "Vous raccourcissez une moyenne. Qu'obtenez-vous ?",
      choices: [
        "Moins de retard et plus de faux signaux",
        "Moins de retard et moins de faux signaux",
        "Une prévision du prix",
      ],
      answer: 0,
      explanation: "Réactivité et stabilité s'échangent l'une contre l'autre.",
    },
  ],
};
