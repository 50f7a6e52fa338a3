import { PLANS, TRIAL } from "~/domain/plans";
import type { Article } from "~/domain/support/help";

export const BILLING_HELP: Article[] = [
  {
    slug: "essai",
    title: "L'essai, et ce qui se passe après",
    keywords: "gratuit fin expiré",
    paragraphs: [
      `L'essai donne l'offre ${PLANS[TRIAL.plan].name} pendant ${TRIAL.days} jours, une seule fois et sans carte. Un email vous prévient trois jours avant sa fin. Si vous commandez pendant l'essai, le premier paiement attend son terme.`,
      "Sans abonnement, rien n'est effacé : vous lisez et exportez toujours vos données. Les alertes ne se déclenchent plus, et les bots ne prennent plus de position.",
    ],
    link: { label: "Voir mon offre", to: "/dashboard/settings/billing" },
  },
  {
    slug: "paiement",
    title: "Changer d'offre, trouver une facture, régler un impayé",
    keywords: "abonnement facturation carte tarif tva paiement refusé",
    paragraphs: [
      "Le paiement se fait chez Stripe : votre numéro de carte ne nous parvient jamais. Les prix sont en euros, TVA comprise, et vos factures sont dans l'onglet Abonnement.",
      "Un changement d'offre s'applique aussitôt, au prorata. Après un paiement refusé, vous gardez l'accès sept jours, le temps de changer de carte.",
    ],
    link: { label: "Gérer mon abonnement", to: "/dashboard/settings/billing" },
  },
  {
    slug: "resilier",
    title: "Résilier, ou se rétracter",
    keywords: "annuler arrêter abonnement résiliation rétractation remboursement rembourser",
    paragraphs: [
      "Une résiliation prend effet à la fin de la période payée. Dans les 14 jours, une rétractation met fin à l'abonnement aussitôt, et ses paiements sont remboursés.",
      "Les liens « Résilier votre contrat » et « Renoncer au contrat ici » sont au pied des pages publiques. Vous recevez un récépissé daté par email.",
    ],
    link: { label: "Résilier votre contrat", to: "/resiliation" },
  },
  {
    slug: "parrainage",
    title: "Parrainer et toucher ses commissions",
    keywords: "affiliation filleul lien",
    paragraphs: [
      "Votre lien vous vaut une part de ce que paient vos filleuls, hors TVA. Le taux, la durée et le délai de retenue figurent dans l'espace Affiliation. Les clics et les essais ne rapportent rien, et un remboursement reprend la commission.",
      "Les versements se font par virement : renseignez votre IBAN. Se parrainer soi-même ne donne droit à rien.",
    ],
    link: { label: "Ouvrir l'affiliation", to: "/dashboard/affiliate" },
  },
];
