import { formatCents } from "~/copy/format";
import { GRACE_DAYS } from "~/domain/billing/access";
import { CONFIRMATION_DAYS, WITHDRAWAL_DAYS } from "~/domain/billing/requests";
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
        "Vigie est un outil d'information et de calcul sur les marchés de crypto-actifs, proposé par l'éditeur désigné dans les mentions légales. Créer un compte vaut acceptation de ces conditions. Une fonction marquée « Beta » peut encore changer.",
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
        "Chaque offre a les limites qu'indique la page Tarifs. Passer à une offre inférieure n'efface rien : si elle limite les marchés suivis, elle couvre les plus anciens de vos favoris. Cette limite ne touche ni vos imports, ni votre portefeuille, ni le calcul de l'impôt.",
        `Les prix mensuels annoncés, toutes taxes comprises, sont : ${PRICES.join(", ")}. Un changement de prix ne touche pas un abonnement en cours.`,
      ],
    },
    {
      heading: "Abonnement et paiement",
      paragraphs: [
        "Vous commandez une offre dans les paramètres, onglet Abonnement, et la payez chez Stripe. L'abonnement dure un mois et se renouvelle jusqu'à sa résiliation. Si vous commandez pendant l'essai, vous le gardez : le premier prélèvement a lieu à son terme. Un email confirme la commande, et vos factures sont dans le même onglet. Un changement d'offre s'applique aussitôt, au prorata ; une offre inférieure n'efface rien.",
        `Si un prélèvement échoue, un email vous prévient et votre offre reste ouverte ${GRACE_DAYS} jours. Elle est ensuite suspendue jusqu'au règlement.`,
      ],
    },
    {
      heading: "Résiliation et rétractation",
      paragraphs: [
        "Vous pouvez résilier à tout moment, sans frais, par le lien « Résilier votre contrat » en bas de chaque page publique, sans vous connecter. L'offre reste ouverte jusqu'à la fin de la période payée. Supprimer votre compte met fin à l'abonnement aussitôt, sans remboursement du mois commencé.",
        `Pendant ${WITHDRAWAL_DAYS} jours à compter de la commande, vous pouvez vous rétracter sans motif, par le lien « Renoncer au contrat ici », au même endroit, ou par toute déclaration sans ambiguïté adressée à l'éditeur, par exemple : « Je vous notifie ma rétractation du contrat d'abonnement à Vigie », suivie de la date de la commande, de votre nom, de votre adresse et de la date. L'abonnement s'arrête et vous êtes remboursé sur le même moyen de paiement, sous quatorze jours au plus. Votre premier abonnement est remboursé en entier. Pour les suivants, comme vous demandez en commandant que le service commence aussitôt, les jours entiers écoulés restent dus, au prorata (article L221-25 du Code de la consommation).`,
        `Dans les deux cas, un accusé de réception daté vous est envoyé par email. Si vous n'étiez pas connecté, son lien sert à confirmer la demande sous ${CONFIRMATION_DAYS} jours ; elle prend effet à la date de sa réception.`,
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
      heading: "Espace membres",
      paragraphs: [
        "Les idées et les réponses n'engagent que leurs auteurs. Les promesses de gain, la publicité, les insultes et les données personnelles y sont interdites. Tout membre peut signaler un message ou un profil. Un modérateur peut masquer un message ou suspendre une participation ; il en donne le motif, et la décision se conteste auprès du support. Vous pouvez retirer votre texte, mais pas les niveaux ni le résultat d'une idée.",
      ],
    },
    {
      heading: "Parrainage",
      paragraphs: [
        "Chaque membre dispose d'un lien de parrainage. Il touche une commission sur ce que ses filleuls paient réellement, hors taxes, au taux, pendant la durée et après le délai affichés sur sa page Affiliation le jour du paiement. Un essai ou une offre accordée ne rapporte rien. Un remboursement ou un litige annule la commission en proportion ; si elle était déjà versée, elle est déduite des suivantes.",
        "Se parrainer soi-même, sous quelque adresse que ce soit, ne rapporte rien. Les commissions sont virées sur le compte que vous indiquez, tant que votre compte existe, et il vous revient de les déclarer. Si vous diffusez votre lien, dites qu'il est rémunéré, ne promettez aucun gain et respectez les règles de l'influence commerciale, qui restreignent la promotion des services sur crypto-actifs.",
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
