import { PLANS, TRIAL } from "~/domain/plans";

export type Question = { question: string; answer: string };

export const QUESTIONS: Question[] = [
  {
    question: "Comment fonctionne l'essai gratuit ?",
    answer: `Dès que vous confirmez votre adresse email, vous disposez de l'offre ${PLANS[TRIAL.plan].name} pendant ${TRIAL.days} jours. Aucune carte bancaire n'est demandée, donc rien n'est prélevé à la fin. Vous choisissez alors une offre, sans engagement, ou vous en restez là.`,
  },
  {
    question: "Vigie peut-il garantir des gains ou trader à ma place ?",
    answer:
      "Non. Vigie calcule des indicateurs et des niveaux sur des bougies clôturées, puis les explique en français. Cette lecture décrit le passé : ce n'est ni une prévision ni un conseil en investissement. Vigie ne détient pas vos fonds. Vous décidez, et vous pouvez perdre tout le capital investi.",
  },
  {
    question: "Mes données sont-elles protégées ?",
    answer:
      "L'accès est contrôlé ligne par ligne : le serveur ne vous renvoie que les données privées qui appartiennent à votre compte. Votre mot de passe, vos sessions et vos clés d'API ne sont conservés que sous forme d'empreintes. Le site ne charge aucun script tiers ni traceur publicitaire.",
  },
];
