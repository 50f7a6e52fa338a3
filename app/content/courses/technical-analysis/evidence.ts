import type { Lesson } from "~/domain/education/course";

export const EVIDENCE: Lesson = {
  id: "verifier-une-methode",
  title: "Savoir si une méthode marche",
  body: `Un taux de réussite ne suffit jamais. Une méthode qui gagne 10 € neuf fois sur dix et perd 120 € la dixième affiche 90 % de réussite, et perd 3 € par trade en moyenne.

Ce gain moyen s'appelle l'**espérance** : 0,9 × 10 − 0,1 × 120 = −3. Comptez-la toujours après frais.

## Combien de trades ?

Lancez dix fois une pièce : vous obtiendrez au moins sept « pile » environ une fois sur six. Sept gains sur dix trades ne prouvent donc rien. Même sur 100 trades, un taux de réussite proche de 50 % n'est connu qu'à une dizaine de points près.

## Quatre pièges du backtest

Un **backtest** applique des règles à des prix passés. Il flatte facilement.

1. **Le surajustement.** Essayez cent réglages : le meilleur paraîtra excellent, même sur des prix tirés au hasard.
2. **Le regard vers l'avenir.** Un signal calculé à la clôture ne peut être exécuté qu'après elle.
3. **Les survivants.** Tester les cryptos encore cotées aujourd'hui oublie celles qui ont disparu.
4. **Les coûts oubliés.** Frais et glissement effacent beaucoup de petits avantages.

## Quatre questions à poser

- La méthode tient-elle sur une période **mise de côté**, qui n'a pas servi à la régler ? Si vous la retouchez après avoir vu ce résultat, cette période ne compte plus.
- Des réglages voisins donnent-ils des résultats voisins ?
- Fait-elle mieux qu'acheter et garder, ou avec moins de risque ?
- Tient-elle ensuite en temps réel, sur un compte fictif ?

Le [catalogue des figures](/dashboard/patterns/catalogue) et la page [Performance](/performance) donnent l'espérance après frais et le nombre de cas, y compris quand le résultat est mauvais.`,
  quiz: [
    {
      prompt:
        "Une méthode gagne 300 € dans 40 % des cas et perd 100 € sinon, frais compris. Quelle est son espérance ?",
      choices: ["+60 € par trade", "−20 € par trade", "+200 € par trade"],
      answer: 0,
      explanation:
        "0,4 × 300 − 0,6 × 100 = 60. On peut perdre plus souvent qu'on ne gagne et rester bénéficiaire.",
    },
    {
      prompt:
        "Une moyenne sur 23 jours donne un excellent backtest. Celles sur 22 et 24 jours perdent. Qu'en pensez-vous ?",
      choices: [
        "23 est le rythme du marché",
        "C'est sans doute un hasard",
        "Il faut augmenter la mise",
      ],
      answer: 1,
      explanation:
        "Un effet réel résiste à un petit changement de réglage. Un pic isolé signale un surajustement.",
    },
    {
      prompt: "À quoi sert une période mise de côté ?",
      choices: [
        "À choisir le meilleur réglage",
        "À réduire les frais",
        "À juger la méthode sur des prix qu'elle n'a pas vus",
      ],
      answer: 2,
      explanation: "Elle perd sa valeur dès qu'elle sert à choisir.",
    },
  ],
};
