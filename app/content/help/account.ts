import type { Article } from "~/domain/support/help";

export const ACCOUNT_HELP: Article[] = [
  {
    slug: "double-authentification",
    title: "Activer la double authentification",
    keywords: "2fa totp deux facteurs sécurité",
    paragraphs: [
      "Scannez le QR code avec une application d'authentification, puis donnez votre mot de passe et un premier code. Vos autres sessions sont alors fermées.",
      "Dix codes de secours s'affichent, une seule fois. Rangez-les ailleurs que sur votre téléphone.",
    ],
    link: { label: "Régler la double authentification", to: "/dashboard/profile/two-factor" },
  },
  {
    slug: "telephone-perdu",
    title: "Téléphone perdu, ou code refusé",
    keywords: "2fa totp connexion récupération",
    paragraphs: [
      "Un code de secours remplace le code de l'application partout où il est demandé. Chacun ne sert qu'une fois.",
      "Si un code est refusé, vérifiez l'heure du téléphone et attendez le suivant : un code déjà utilisé ne vaut plus. Sans téléphone ni code de secours, écrivez-nous : un administrateur peut réinitialiser la double authentification.",
    ],
    link: { label: "Régler la double authentification", to: "/dashboard/profile/two-factor" },
  },
  {
    slug: "email-et-sessions",
    title: "Changer d'email ou de mot de passe, fermer une session",
    keywords: "adresse modifier piraté appareil déconnecter",
    paragraphs: [
      "Un changement d'adresse se valide par un lien envoyé à la nouvelle, valable 24 heures. L'ancienne est prévenue.",
      "Votre profil liste les sessions ouvertes. Si l'une vous est inconnue, changez de mot de passe : cela ferme toutes les autres. Vérifiez ensuite vos clés d'API.",
    ],
    link: { label: "Ouvrir mon profil", to: "/dashboard/profile" },
  },
  {
    slug: "api",
    title: "Utiliser l'API",
    keywords: "token jeton script développeur",
    paragraphs: [
      "Créez une clé dans vos paramètres. Elle n'est montrée qu'une fois : perdue, elle se révoque et se remplace. Envoyez-la dans l'en-tête « Authorization: Bearer vg_… ».",
      "Tous les appels sont décrits à l'adresse /api/v1/openapi.json. Une clé fonctionne tant que vous avez une offre ou un essai. L'écriture demande l'offre Pro.",
    ],
    link: { label: "Créer une clé", to: "/dashboard/settings/api" },
  },
  {
    slug: "mes-donnees",
    title: "Exporter ses données, supprimer son compte",
    keywords: "rgpd effacer télécharger suppression",
    paragraphs: [
      "L'export réunit vos données dans un fichier JSON. Il ne demande aucun abonnement.",
      "La suppression est immédiate et définitive. Elle met fin à l'abonnement, sans remboursement. Seuls restent, sans votre nom ni votre adresse, la comptabilité, les fins de contrat et le journal de sécurité.",
    ],
    link: { label: "Ouvrir mes données", to: "/dashboard/settings/data" },
  },
];
