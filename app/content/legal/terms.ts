import { formatCents } from "~/copy/format";
import { PLAN_IDS, PLANS, TRIAL } from "~/domain/plans";
import type { LegalSection } from "./section";

const PRICES = PLAN_IDS.map(
  (id) => `${PLANS[id].name} ${formatCents(PLANS[id].priceCents, "EUR")}`,
);

export const TERMS: LegalSection = {
  anchor: "terms",
  title: "Conditions d'utilisation",
  articles: [
    {
      heading: "Le service",
      paragraphs: [
        "Vigie est un outil d'information et de calcul sur les marchés de crypto-actifs, proposé par l'éditeur désigné dans les mentions légales. Créer un compte vaut acceptation de ces conditions. Une fonction marquée « Bientôt » n'est pas encore fournie et ne fait pas partie du contrat ; une fonction marquée « Beta » peut encore changer.",
      ],
    },
    {
      heading: "Votre compte",
      paragraphs: [
        "Le service est réservé aux personnes majeures. Un compte est personnel et s'ouvre une fois l'adresse email confirmée. Vous gardez pour vous votre mot de passe et vos clés d'API, et vous nous prévenez si vous pensez qu'un tiers les connaît. Vous pouvez demander la fermeture de votre compte à tout moment, sans frais, depuis la page Contact.",
      ],
    },
    {
      heading: "Essai et prix",
      paragraphs: [
        `Chaque compte commence par ${TRIAL.days} jours d'essai de l'offre ${PLANS[TRIAL.plan].name}, une seule fois, sans carte bancaire. L'essai ne se transforme jamais en abonnement de lui-même. À son terme, les analyses et l'API se ferment ; votre compte et vos données restent.`,
        `Les prix mensuels annoncés, toutes taxes comprises, sont : ${PRICES.join(", ")}. Le paiement en ligne n'est pas encore ouvert : rien ne vous est facturé. Quand il le sera, les conditions de vente, votre droit de rétractation de quatorze jours et la résiliation en ligne vous seront présentés avant toute commande.`,
      ],
    },
    {
      heading: "Ce qui n'est pas permis",
      paragraphs: [
        "Vous vous engagez à ne pas accéder au compte d'autrui, ne pas contourner les limites du service, ne pas le surcharger, et ne pas revendre ni rediffuser ses données de marché, qui appartiennent à leurs sources. En cas de manquement grave, l'éditeur peut fermer le compte ; il vous en donne le motif.",
      ],
    },
    {
      heading: "Bots et comptes fictifs",
      paragraphs: [
        "Les bots négocient sur des comptes fictifs : Vigie ne passe aucun ordre réel et n'accède pas à vos fonds. L'éditeur peut modifier les limites de leurs modes, ou les arrêter tous. Si vous recevez leurs ordres par webhook, l'adresse doit être la vôtre, et ce que votre serveur en fait relève de vous seul : un message peut arriver en retard, deux fois ou jamais.",
      ],
    },
    {
      heading: "Parrainage",
      paragraphs: [
        "Chaque membre dispose d'un lien qui compte les visites et les inscriptions qu'il amène. Il ne donne aujourd'hui droit à aucune commission. Si vous le diffusez, dites qu'il s'agit d'un lien de parrainage et ne promettez aucun gain.",
      ],
    },
    {
      heading: "Données de marché et responsabilité",
      paragraphs: [
        "Les prix et les actualités viennent de tiers. Ils peuvent être retardés, incomplets ou faux : c'est pourquoi Vigie en montre la source et l'âge. Le service peut être interrompu, et une notification peut arriver en retard ou ne pas arriver. Vos décisions d'achat et de vente vous appartiennent. Rien ici ne limite les droits que la loi garantit aux consommateurs, dont la garantie légale de conformité des services numériques.",
      ],
    },
    {
      heading: "Changements et litiges",
      paragraphs: [
        "Un changement important de ces conditions vous est annoncé avant de s'appliquer. Elles sont soumises au droit français. En cas de désaccord, écrivez-nous d'abord ; vous pouvez ensuite saisir gratuitement le médiateur de la consommation indiqué dans les mentions légales, ou le tribunal compétent.",
      ],
    },
  ],
};
