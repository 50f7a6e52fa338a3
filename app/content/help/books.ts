import type { Article } from "~/domain/support/help";

export const BOOKS_HELP: Article[] = [
  {
    slug: "importer",
    title: "Importer l'historique d'une plateforme",
    keywords: "csv excel xlsx kraken binance coinbase exchange transactions",
    paragraphs: [
      "Exportez votre historique depuis la plateforme, puis déposez le fichier sans le modifier. Un aperçu montre le sort de chaque ligne : rien n'entre dans le portefeuille avant votre confirmation.",
      "Un fichier peut faire 15 Mo et 60 000 lignes. Pour un historique plus long, envoyez plusieurs fichiers, même s'ils se recouvrent. Si le format est inconnu, vous indiquez vous-même le rôle de chaque colonne.",
    ],
    link: { label: "Importer un fichier", to: "/dashboard/portfolio-data/import" },
  },
  {
    slug: "fichier-refuse",
    title: "Un fichier est refusé, ou des lignes sont rejetées",
    keywords: "import erreur échec csv",
    paragraphs: [
      "Les exports de contrats à terme (futures) et les anciens classeurs .xls ne sont pas lus. Pour un .xls, enregistrez-le en .xlsx ou en CSV.",
      "Pour une ligne rejetée, l'aperçu donne son numéro et la cause. La moitié d'un échange compte comme rejetée, mais elle est gardée : l'opération est enregistrée quand un autre fichier apporte l'autre moitié.",
      "Si une date ou un nombre peut se lire de deux façons, la question vous est posée. Le fichier attend votre réponse pendant 24 heures.",
    ],
    link: { label: "Voir mes imports", to: "/dashboard/portfolio-data/import" },
  },
  {
    slug: "doublons",
    title: "Éviter les doublons, annuler un import",
    keywords: "double supprimer deux fois",
    paragraphs: [
      "Importer deux fois le même fichier n'ajoute rien. Une ligne qui ressemble à une opération déjà présente (mêmes actifs, montants à 1 % près, heure voisine) est écartée, sauf si vous choisissez de l'importer.",
      "Chaque import s'annule depuis l'historique, dans n'importe quel ordre, même sans abonnement. Les corrections faites sur ses opérations partent avec elles.",
    ],
    link: { label: "Voir mes imports", to: "/dashboard/portfolio-data/import" },
  },
  {
    slug: "cout-inconnu",
    title: "Pourquoi un prix de revient est inconnu",
    keywords: "pru transfert wallet retrait",
    paragraphs: [
      "Un dépôt de cryptos ne dit pas ce qu'elles ont coûté. Tant qu'il n'est ni rapproché d'un retrait ni expliqué, le coût moyen de cet actif reste inconnu : il n'est pas remplacé par zéro dans le portefeuille.",
      "Importez l'historique du compte d'origine, ou répondez à la question posée sur ce dépôt. Un transfert entre vos propres comptes garde son coût.",
    ],
    link: { label: "Répondre sur mes transferts", to: "/dashboard/portfolio-data/transfers" },
  },
  {
    slug: "formulaire-2086",
    title: "Préparer sa déclaration : le formulaire 2086",
    keywords: "impôts fiscalité taxe déclarer flat tax",
    paragraphs: [
      "La page Fiscalité calcule chaque plus-value selon l'article 150 VH bis du CGI, sur l'ensemble de vos portefeuilles. Sont imposables les ventes contre une monnaie, les paiements et les échanges avec soulte. Les autres échanges entre cryptos, stablecoins compris, ne le sont pas.",
      "Si vos cessions de l'année ne dépassent pas 305 €, elles sont exonérées. Sinon, le gain va en case 3AN, et la perte en case 3BN. Une perte ne se reporte pas.",
      "Le rapport se lit, s'imprime et s'exporte sans abonnement. Il n'est transmis à personne, et ne remplace pas l'avis d'un professionnel.",
    ],
    link: { label: "Ouvrir la fiscalité", to: "/dashboard/tax" },
  },
  {
    slug: "rapport-provisoire",
    title: "Le rapport fiscal est provisoire ou incomplet",
    keywords: "impôts prix manquant fiscalité",
    paragraphs: [
      "Il reste provisoire tant qu'un dépôt ou un retrait est sans réponse, ou qu'un solde est négatif. En attendant, un retrait compte comme toujours détenu, et un dépôt comme acquis à un coût nul.",
      "Chaque vente demande aussi la valeur de tout votre portefeuille ce jour-là. S'il manque un prix, la page vous le demande, une fois par actif et par jour. Les prix simulés ne servent jamais à l'impôt.",
    ],
    link: { label: "Compléter le rapport", to: "/dashboard/tax" },
  },
  {
    slug: "comptes-etrangers",
    title: "Déclarer ses comptes à l'étranger (3916-bis)",
    keywords: "impôts fiscalité",
    paragraphs: [
      "La page Fiscalité liste vos comptes sur des plateformes étrangères, même inactifs, et ceux dont le pays est incertain. Le classement se fait d'après le nom du compte.",
      "Nous ne connaissons ni la date de clôture d'un compte, ni la société qui le tient : vérifiez-les auprès de la plateforme.",
    ],
    link: { label: "Voir mes comptes", to: "/dashboard/tax" },
  },
];
