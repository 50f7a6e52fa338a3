import { DRAFT_LIFE_HOURS } from "~/domain/imports/plan/drafts";
import { RETENTION_DAYS } from "~/domain/retention";
import type { LegalSection } from "./section";

const BOOKS: [string, string] = [
  "Comptabilité",
  "Vos abonnements, vos factures et vos commissions, sous un identifiant qui n'est plus relié à votre adresse ni à votre nom, pendant dix ans au moins (Code de commerce, L123-22). Stripe garde de son côté les factures à votre nom.",
];

/** By table. A test deletes an account, and must find it in these tables and in no other. */
export const KEPT_AFTER_ERASURE: Record<string, [string, string]> = {
  billing_customers: BOOKS,
  billing_subscriptions: BOOKS,
  billing_invoices: BOOKS,
  affiliate_payers: BOOKS,
  commission_entries: BOOKS,
  contract_requests: [
    "Fins de contrat",
    `La date et l'issue de vos résiliations et rétractations, sans votre nom ni votre adresse, pendant ${RETENTION_DAYS.contractRequest / 365} ans.`,
  ],
  audit_log: [
    "Journal de sécurité",
    `Les dates et les types de vos actions, sous un identifiant qui n'est plus relié à votre adresse ni à votre nom, pendant ${RETENTION_DAYS.auditEntry} jours.`,
  ],
};

export const PRIVACY: LegalSection = {
  anchor: "privacy",
  title: "Politique de confidentialité",
  articles: [
    {
      heading: "En bref",
      paragraphs: [
        "L'éditeur désigné dans les mentions légales est responsable de vos données. Il ne les vend pas. Le site ne contient ni publicité, ni mesure d'audience, ni ressource chargée chez un tiers.",
      ],
    },
    {
      heading: "Ce que nous gardons, pourquoi, et combien de temps",
      entries: [
        [
          "Compte",
          `Adresse email, empreinte du mot de passe, noms si vous les donnez, rôle, offre, préférences, marchés suivis, notifications, empreintes des clés d'API et nombre d'appels du dernier jour d'utilisation. Nécessaires au contrat, et gardés tant que le compte existe. Une inscription jamais confirmée est effacée après ${RETENTION_DAYS.unconfirmedSignUp} jours.`,
        ],
        [
          "Sécurité",
          `Un journal note les connexions et les changements, sous l'identifiant du compte, pendant ${RETENTION_DAYS.auditEntry} jours ; les connexions refusées sont notées ${RETENTION_DAYS.failedSignIn} jours. Chaque session garde le nom de son navigateur et de son système, et sa dernière utilisation. La clé de double authentification est chiffrée. Après un changement d'email, l'ancienne adresse reste environ ${RETENTION_DAYS.settledMail} jours, pour la prévenir. Pour limiter les tentatives, une empreinte de votre adresse IP est gardée une heure environ ; l'adresse elle-même n'entre jamais dans notre base. Fondement : notre intérêt légitime à protéger les comptes.`,
        ],
        [
          "Emails",
          `Le type et l'état de chaque envoi, sans son texte, pendant ${RETENTION_DAYS.settledMail} jours, pour pouvoir le réessayer.`,
        ],
        [
          "Alertes",
          `Vos alertes et vos heures calmes, jusqu'à ce que vous les supprimiez. Si vous les connectez : l'adresse de votre webhook Discord et l'identifiant de votre conversation Telegram, chiffrés, ainsi que votre nom Telegram, jusqu'à leur déconnexion. Le journal garde le texte de chaque déclenchement et l'état de ses envois pendant ${RETENTION_DAYS.alertFiring} jours. Nécessaires au contrat.`,
        ],
        [
          "Portefeuilles",
          "Vos portefeuilles, leurs opérations, vos réponses sur les transferts, les prix que vous saisissez et les soldes qui en sont calculés, jusqu'à ce que vous les supprimiez. Nécessaires au contrat. Aucune page ne les montre aux administrateurs.",
        ],
        [
          "Fiscalité et tickets",
          "Les chiffres de votre dernier formulaire 2086 si vous les saisissez, jusqu'à ce que vous les retiriez ; les frais et la plateforme de votre dernier ticket, tant que le compte existe. Nécessaires au contrat. Le rapport fiscal est recalculé à chaque lecture, et n'est transmis à personne.",
        ],
        [
          "Conversations avec l'agent",
          "Vos questions, les réponses et les chiffres qu'elles citent, jusqu'à ce que vous les supprimiez. Nécessaires au contrat.",
        ],
        [
          "Point du jour, rapports et marque",
          "L'heure d'envoi du point du jour et le jour du dernier envoi, ainsi que le nombre d'alertes déclenchées par mois et par marché, pour le rapport mensuel, tant que le compte existe. Le nom, la couleur et le logo de votre marque, jusqu'à ce que vous les retiriez. Nécessaires au contrat. Le point du jour n'est envoyé que si vous le demandez, et ne dit jamais ce que vous détenez.",
        ],
        [
          "Backtests",
          "Le nom, les réglages et les résultats de vos backtests, jusqu'à ce que vous les supprimiez. Nécessaires au contrat.",
        ],
        [
          "Espace membres",
          "Si vous le rejoignez (consentement) : votre pseudonyme, votre présentation, vos idées, leurs résultats et vos réponses sont visibles des autres membres. Quitter l'annuaire les masque ; supprimer le compte les efface, avec les réponses reçues. Vos signalements et vos blocages sont gardés tant que le compte existe, et leur auteur n'est montré à personne.",
        ],
        [
          "Formations",
          "Les leçons que vous avez validées et votre meilleur score à chaque quiz, tant que le compte existe. Les administrateurs ne voient que le nombre de participants.",
        ],
        [
          "Modèle de langage",
          "Vos instructions aux spécialistes, jusqu'à ce que vous les effaciez, et votre accord pour transmettre votre portefeuille, jusqu'à son retrait. Le coût de chaque réponse est compté sans identifiant ni texte.",
        ],
        [
          "Bots fictifs",
          `Leurs réglages, leurs ordres et leur journal, jusqu'à ce que vous les supprimiez. Les trades d'une stratégie publiée entrent dans son bilan sans lien avec votre compte. Si vous enregistrez un webhook, pour ces ordres ou pour les événements de votre compte : son adresse et son secret, chiffrés, jusqu'à leur retrait, et chaque message pendant ${RETENTION_DAYS.webhookMessage} jours ; le nom de domaine est vérifié auprès du résolveur DNS de Cloudflare. Nécessaires au contrat.`,
        ],
        [
          "Imports et limites de risque",
          `Un fichier envoyé est gardé jusqu'à son import, et ${DRAFT_LIFE_HOURS} heures au plus. Son nom et le compte de ses lignes restent avec ses opérations, jusqu'à l'annulation de l'import. Les échecs de lecture sont comptés par format, sans rien du fichier ni de vous. Vos limites de risque restent jusqu'à ce que vous les retiriez. Nécessaires au contrat.`,
        ],
        [
          "Newsletter",
          "Votre adresse, la page et la date de votre demande, avec votre consentement. Le lien de désinscription de chaque message les efface aussitôt. Si un email nous revient ou si vous le signalez comme indésirable, nous le notons pour ne plus vous écrire. Les ouvertures et les clics ne sont pas enregistrés.",
        ],
        [
          "Support",
          "Vos demandes, nos réponses et les annonces que vous avez masquées, tant que le compte existe. Nécessaires au contrat.",
        ],
        [
          "Contact",
          `Nom, adresse, sujet, message et nos réponses, pour vous répondre (intérêt légitime), pendant ${RETENTION_DAYS.contactMessage / 365} ans.`,
        ],
        [
          "Abonnement",
          `Votre identifiant chez Stripe, vos abonnements et les montants de vos factures, pendant dix ans au moins (obligation comptable). Votre numéro de carte ne nous parvient jamais : nous en gardons une empreinte, tant que le compte existe, pour repérer l'auto-parrainage (intérêt légitime). Une résiliation ou une rétractation, avec le nom et l'adresse saisis, est gardée comme preuve pendant ${RETENTION_DAYS.contractRequest / 365} ans, ou ${RETENTION_DAYS.unconfirmedRequest} jours si elle n'est jamais confirmée.`,
        ],
        [
          "Commissions",
          "Vos écritures et vos versements, pendant dix ans au moins (obligation comptable). Le titulaire et l'IBAN de votre compte, ce dernier chiffré, tant que le compte existe ; les administrateurs les lisent pour faire les virements.",
        ],
        [
          "Parrainage",
          "Pour un clic : le code, le jour et une empreinte qui change chaque jour, afin de ne pas vous compter deux fois ; ils restent tant que le compte du parrain existe. Pour une inscription : le code utilisé, tant que le compte existe. Le parrain voit des totaux, ainsi que le jour et le montant des paiements qui lui valent une commission, jamais leur auteur. Fondement : notre intérêt légitime à faire connaître le service.",
        ],
      ],
    },
    {
      heading: "Qui y a accès",
      paragraphs: [
        "Les administrateurs du site voient votre adresse, votre nom affiché, vos rôles, votre offre, votre dernière activité, le journal de sécurité et les messages que vous leur écrivez. Ils ne voient ni votre mot de passe, ni vos clés, ni le texte des emails automatiques qui vous sont envoyés.",
        "Des sous-traitants interviennent pour faire fonctionner le service : l'hébergeur indiqué dans les mentions légales, qui voit passer votre adresse IP, l'hébergeur de la base de données, Resend, qui achemine les emails, et Stripe, qui reçoit votre adresse email quand vous commandez, puis votre carte et votre adresse de facturation. Certains sont établis aux États-Unis ; l'éditeur vous communique sur demande les garanties qui encadrent ces transferts.",
        "Si l'agent utilise un modèle de langage, sa page en nomme l'hébergeur. Celui-ci reçoit vos questions, les derniers échanges de la conversation et vos instructions, sans votre nom ni votre adresse, éventuellement hors de l'Union européenne. Il ne reçoit vos avoirs, vos gains et votre impôt qu'avec votre accord (consentement), que vous retirez dans les réglages de l'agent.",
        "Si vous choisissez Discord ou Telegram pour une alerte, ce service reçoit le texte de ses messages, y compris le nom que vous lui avez donné, et le traite selon sa propre politique, éventuellement hors de l'Union européenne. Rien ne lui est envoyé sinon.",
      ],
    },
    {
      heading: "Ce qui reste après la suppression du compte",
      paragraphs: [
        "La suppression est immédiate. Elle efface aussi l'inscription à la newsletter et les messages de contact qui portent l'adresse du compte. Il ne reste que ceci.",
      ],
      entries: [...new Set(Object.values(KEPT_AFTER_ERASURE))],
    },
    {
      heading: "Vos droits",
      paragraphs: [
        "Vous pouvez accéder à vos données, les corriger, les faire effacer, en recevoir une copie, limiter un traitement ou vous y opposer, retirer un consentement, et dire ce qu'elles deviendront après votre décès. Vos noms, votre adresse et vos préférences se modifient dans votre espace, où l'onglet Données des paramètres permet de tout télécharger et de supprimer le compte ; pour le reste, écrivez-nous depuis la page Contact. La réponse est due sous un mois. Vous pouvez aussi adresser une réclamation à la CNIL (cnil.fr).",
      ],
    },
  ],
};
