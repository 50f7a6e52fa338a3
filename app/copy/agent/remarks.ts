import type { Remark } from "~/domain/agent/language/plan";

const SCOPE =
  "Je peux donner un cours, analyser ou comparer des cryptos, lire les signaux et l'actualité, mesurer votre portefeuille, son risque et son impôt, calculer une taille de position, préparer une alerte ou expliquer un terme.";

export const REMARKS: Record<Remark, string> = {
  greeting: `Bonjour ! ${SCOPE}`,
  thanks: "Avec plaisir.",
  help: `Je suis l'analyste intégré de Vigie : un programme qui calcule, sans modèle de langage. ${SCOPE}`,
  "off-topic": `Je n'ai pas compris cette question, ou elle sort de mon domaine. ${SCOPE}`,
  "unknown-term":
    "Ce terme n'est pas dans mon glossaire, qui couvre les indicateurs, le risque, les ordres et la fiscalité des cryptos.",
  "other-member": "Je n'ai accès qu'à vos propres données, jamais à celles d'un autre membre.",
  order:
    "Je ne passe aucun ordre : Vigie n'a pas accès à vos fonds. Je peux en revanche calculer la taille d'une position, ou l'impôt d'une vente.",
  promise:
    "Aucun gain n'est garanti en crypto, et vous pouvez perdre tout ce que vous engagez. Je peux vous aider à mesurer ce risque, pas à le faire disparaître.",
  prediction:
    "Je ne prédis pas les cours : aucun calcul sur le passé ne le permet de façon fiable. Je peux seulement décrire la situation actuelle.",
  advice:
    "Je ne vous dirai pas d'acheter ou de vendre : cela dépend de votre situation et de ce que vous acceptez de perdre. Voici de quoi vous faire un avis.",
  cause:
    "Je ne peux pas établir la cause d'un mouvement. Voici ce qu'il en est, et ce qui se publie en même temps.",
  "which-asset": "Sur quelle crypto ? Son nom ou son symbole suffit.",
  "which-assets": "Quelles cryptos voulez-vous comparer ? Il m'en faut au moins deux.",
  "why-what": "Que voulez-vous que j'explique ? Nommez un terme ou une crypto.",
  "odd-timeframe": "Je n'ai que des bougies en 1 h, en 4 h et en journalier.",
  "past-date":
    "Je ne sais pas répondre pour une date passée. Je peux donner la situation actuelle, ou l'évolution sur une période qui finit aujourd'hui.",
  "start-date":
    "Je ne sais pas compter à partir d'une date précise : ce qui suit n'en tient pas compte. Donnez-moi plutôt une durée, en jours ou en mois.",
  "too-many": "Je m'arrête là pour rester lisible : posez-moi le reste dans une autre question.",
};

const STARTERS = [
  "Comment va le marché ?",
  "Analyse le bitcoin",
  "Combien vaut mon portefeuille ?",
];

/** Offered where no tool has anything to offer. */
export const REMARK_FOLLOW_UPS: Partial<Record<Remark, string[]>> = {
  greeting: STARTERS,
  help: STARTERS,
  "off-topic": STARTERS,
  "which-asset": ["BTC", "ETH", "SOL"],
  "which-assets": ["Compare BTC et ETH"],
  "unknown-term": ["C'est quoi le RSI ?", "C'est quoi un stop ?"],
  "past-date": ["Évolution du BTC sur un an", "Performance de mon portefeuille sur un an"],
  promise: ["Quel est le bilan des signaux ?", "Mon portefeuille est-il risqué ?"],
  order: ["Quelle taille de position sur BTC ?"],
};
