import type { Article } from "~/domain/support/help";

export const TRADING_HELP: Article[] = [
  {
    slug: "signaux",
    title: "Lire et vérifier un signal",
    keywords: "performance preuve stop objectif",
    paragraphs: [
      "Les signaux viennent de stratégies à règles fixes, appliquées à chaque bougie close. Ils sont les mêmes pour tous les membres et ne sont pas des conseils.",
      "Un signal émis en direct est scellé avant son issue, puis révélé à sa clôture : le bilan public peut donc être contrôlé. Chaque ordre y paie 0,1 % de frais et 0,05 % de glissement. Si une bougie touche le stop et l'objectif, c'est le stop qui compte.",
    ],
    link: { label: "Voir le bilan des signaux", to: "/performance" },
  },
  {
    slug: "agent",
    title: "Interroger l'agent, et vérifier sa réponse",
    keywords: "IA question source chiffre modèle",
    paragraphs: [
      "Posez votre question en français, avec le nom de la crypto et, si vous le voulez, une unité de temps. Chaque chiffre souligné s'ouvre sur sa valeur, son heure et sa source. L'agent ne prédit pas les cours, et ne crée une alerte qu'après votre confirmation.",
      "La mention « Analyse calculée, sans modèle de langage » signale une réponse faite par des règles. Si elle tombe à côté, reformulez plus simplement. Un modèle de langage ne reçoit vos avoirs qu'avec votre accord.",
    ],
    link: { label: "Ouvrir l'agent", to: "/dashboard/ai-agent" },
  },
  {
    slug: "alertes",
    title: "Recevoir ses alertes par email, Telegram ou Discord",
    keywords: "notification canal connecter",
    paragraphs: [
      "Vous pouvez garder 50 alertes : prix, variation, indicateur, figure, signal ou actualité. Elles fonctionnent site fermé, et s'affichent toujours sous la cloche.",
      "Pour Discord, collez l'adresse d'un webhook. Pour Telegram, si le site le propose, ouvrez le lien, appuyez sur Démarrer, puis revenez confirmer. Chaque canal a un bouton de test.",
    ],
    link: { label: "Régler mes canaux", to: "/dashboard/alerts/channels" },
  },
  {
    slug: "alerte-muette",
    title: "Une alerte ne s'est pas déclenchée",
    keywords: "notification reçue retard marche",
    paragraphs: [
      "Une alerte ne regarde jamais le passé : ce qui arrive avant sa création, pendant une pause, pendant son délai de répétition ou sans abonnement n'est pas signalé ensuite.",
      "Pendant vos heures calmes, les messages attendent, sauf pour une alerte urgente. Le journal donne l'état de chaque envoi et la cause d'un échec, pendant 30 jours.",
    ],
    link: { label: "Ouvrir le journal des alertes", to: "/dashboard/alerts/log" },
  },
  {
    slug: "backtests",
    title: "Tester une stratégie sur le passé",
    keywords: "backtest backtesting simulation",
    paragraphs: [
      "Un backtest rejoue une stratégie sur dix marchés au plus, avec le même moteur que les signaux et les bots. Un ordre décidé à une clôture est exécuté à l'ouverture suivante, frais et glissement compris.",
      "En lancer un demande l'offre Pro. Ceux qui sont enregistrés restent lisibles et exportables sans abonnement. Un bon résultat passé ne prédit rien.",
    ],
    link: { label: "Ouvrir les stratégies", to: "/dashboard/strategies" },
  },
  {
    slug: "bots",
    title: "Les bots engagent-ils mon argent ?",
    keywords: "robot auto-trading automatique réel paper",
    paragraphs: [
      "Non. Un bot tient un compte fictif, qui n'entre ni dans votre portefeuille ni dans votre rapport fiscal. Nous ne demandons aucune clé de plateforme.",
      "Si le site l'autorise, un bot peut annoncer ses ordres à un webhook de votre choix. Ce que votre propre programme en fait relève de vous.",
    ],
    link: { label: "Voir mes bots", to: "/dashboard/strategies/bots" },
  },
  {
    slug: "bot-inactif",
    title: "Un bot ne prend aucune position",
    keywords: "robot arrêté bloqué trade",
    paragraphs: [
      "Sa première décision vient à la clôture de la bougie en cours. Ensuite, sa page montre quelles conditions d'entrée sont remplies, et son journal explique chaque refus.",
      "Il cesse aussi d'entrer s'il est en pause, si votre offre a pris fin, ou si une protection de son mode joue : perte du jour, série de stops, repli maximal. Après un repli maximal, c'est à vous de le relancer.",
    ],
    link: { label: "Voir mes bots", to: "/dashboard/strategies/bots" },
  },
];
