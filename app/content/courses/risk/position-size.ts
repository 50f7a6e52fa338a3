import type { Lesson } from "~/domain/education/course";

export const POSITION_SIZE: Lesson = {
  id: "taille-de-position",
  title: "Calculer la taille d'une position",
  body: `Vous ne décidez pas du résultat d'un trade. Vous décidez de ce qu'il doit coûter s'il échoue. Procédez dans cet ordre :

1. Fixez la **perte acceptée**, par exemple 1 % du capital.
2. Placez le **stop** là où votre idée devient fausse.
3. Déduisez-en la **quantité** : la perte acceptée, divisée par la perte sur une unité.

## Un exemple

Avec 20 000 € de capital, vous risquez 200 €. Vous achetez du bitcoin à 60 000 €, avec un stop à 57 000 € et 0,4 % de frais dans chaque sens.

| Pour 1 BTC | Montant |
| --- | --- |
| Distance au stop | 3 000 € |
| Frais d'achat | 240 € |
| Frais de vente au stop | 228 € |
| Perte totale | 3 468 € |

La quantité est 200 ÷ 3 468, soit **0,05767 BTC** : une position d'environ 3 460 €. En oubliant les frais, vous auriez acheté 0,06667 BTC et perdu 231 €.

Un stop plus éloigné donne une position plus petite, pour la même perte. Un stop très proche donne une position énorme : plafonnez-la aussi en part du capital.

## Pourquoi si peu ?

Parce que les séries de pertes sont normales. Dix pertes de suite coûtent 9,6 % du capital en risquant 1 % à chaque fois, et 65 % en risquant 10 %.

On compte souvent en **R**, la somme risquée : gagner 400 € en en risquant 200, c'est gagner 2 R. Si vos gains valent 2 R et vos pertes 1 R, il faut gagner plus d'une fois sur trois.

Le [ticket d'ordre](/dashboard/ticket) fait ce calcul avec vos frais.`,
  quiz: [
    {
      prompt:
        "Vous risquez 100 €, avec une entrée à 50 € et un stop à 45 €. Hors frais, combien d'unités achetez-vous ?",
      choices: ["2", "100", "20"],
      answer: 2,
      explanation: "Chaque unité perd 5 € au stop, et 100 ÷ 5 = 20. La position vaut 1 000 €.",
    },
    {
      prompt:
        "Vous doublez la distance du stop sans changer la perte acceptée. Hors frais, la quantité…",
      choices: ["est divisée par deux", "double", "ne change pas"],
      answer: 0,
      explanation: "Chaque unité peut perdre deux fois plus : il en faut deux fois moins.",
    },
    {
      prompt:
        "Vos gains valent 3 R et vos pertes 1 R, frais compris. À quel taux de réussite êtes-vous à l'équilibre ?",
      choices: ["50 %", "25 %", "33 %"],
      answer: 1,
      explanation: "Un gain de 3 R paie trois pertes, soit un trade gagnant sur quatre.",
    },
  ],
};
