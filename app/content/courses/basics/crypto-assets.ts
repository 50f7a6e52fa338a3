import type { Lesson } from "~/domain/education/course";

export const CRYPTO_ASSETS: Lesson = {
  id: "crypto-actifs",
  title: "Ce qu'est un crypto-actif",
  body: `Un crypto-actif est une ligne dans un registre partagé, la **blockchain**. Des milliers d'ordinateurs en gardent chacun une copie et n'acceptent que les opérations qui suivent les règles du réseau. Aucun guichet ne peut annuler un transfert confirmé : une erreur d'adresse est le plus souvent définitive.

## Trois familles

- **Les monnaies natives**, comme le bitcoin ou l'ether, servent à payer les frais de leur réseau. Les règles de Bitcoin plafonnent son émission à 21 millions d'unités.
- **Les jetons** sont créés sur un réseau existant. Quelques minutes suffisent, et n'importe qui peut reprendre le nom d'un jeton connu.
- **Les stablecoins**, comme l'USDC, visent la valeur d'une devise. Ils valent ce que valent leurs réserves et leur émetteur. En mai 2022, le stablecoin UST, adossé à un mécanisme et non à des dollars, a perdu presque toute sa valeur en quelques jours.

## D'où vient le prix

Un bitcoin ne verse ni loyer ni dividende. Son prix est celui de la dernière transaction entre un acheteur et un vendeur, et il diffère un peu d'une plateforme à l'autre. Le marché ne ferme jamais.

[graphique: prix]

## Un prix bas n'est pas une bonne affaire

Le prix d'une unité ne dit rien tant que vous ignorez combien d'unités existent. La **capitalisation** est le prix multiplié par le nombre d'unités en circulation. Un jeton à 0,01 € émis à 100 milliards d'exemplaires pèse déjà 1 milliard d'euros. Pour atteindre 1 €, il devrait en peser 100.

La capitalisation n'est pas non plus de l'argent disponible : si beaucoup de détenteurs vendent ensemble, le prix baisse bien avant que tous soient servis.`,
  quiz: [
    {
      prompt:
        "Vous envoyez des bitcoins à une mauvaise adresse et le transfert est confirmé. Qui peut l'annuler ?",
      choices: ["Votre plateforme", "Personne", "L'Autorité des marchés financiers"],
      answer: 1,
      explanation:
        "Le réseau n'a pas d'administrateur. Seul le détenteur de l'adresse, s'il existe, peut renvoyer les fonds.",
    },
    {
      prompt:
        "Un jeton vaut 0,02 € et 50 milliards d'unités circulent. Quelle est sa capitalisation ?",
      choices: ["100 millions d'euros", "10 milliards d'euros", "1 milliard d'euros"],
      answer: 2,
      explanation:
        "0,02 × 50 milliards font 1 milliard. Un prix unitaire minuscule peut cacher une valorisation déjà élevée.",
    },
    {
      prompt: "Un stablecoin indexé sur le dollar peut-il valoir moins d'un dollar ?",
      choices: [
        "Oui, si ses réserves ou son mécanisme font défaut",
        "Non, sa valeur est garantie par l'État",
        "Non, la blockchain l'en empêche",
      ],
      answer: 0,
      explanation: "La parité est un objectif de l'émetteur, pas une propriété du réseau.",
    },
  ],
};
