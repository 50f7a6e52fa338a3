import type { Chapter } from "./chapter";

export const BOOKS: Chapter = {
  tag: "portfolios",
  title: "Portefeuilles et impôt",
  lead: "Les montants sont des décimaux exacts, écrits en texte. Un chiffre inconnu vaut null, jamais 0. Aucune limite de marchés ne s'applique ici.",
  calls: {
    listPortfolios: { title: "Lister ses portefeuilles", gives: "PORTFOLIO" },
    importFile: {
      title: "Importer un fichier",
      note: "Le corps de la requête est l'export de votre plateforme, en CSV ou xlsx. Tout est importé, ou rien ; les doublons sont écartés. L'exemple ne fait qu'un essai à blanc.",
      query: { dryRun: "true", timezone: "Europe/Paris" },
    },
    createEntry: {
      title: "Saisir une opération",
      body: {
        kind: "buy",
        time: "2025-03-03T09:30:00Z",
        account: "Kraken",
        sentAsset: "EUR",
        sentQuantity: "800",
        receivedAsset: "BTC",
        receivedQuantity: "0.01",
      },
      gives: "ENTRY",
    },
    listEntries: { title: "Lister les opérations", query: { limit: "20" } },
    listHoldings: { title: "Lire les avoirs", query: { currency: "EUR" } },
    readRisk: {
      title: "Mesurer le risque",
      note: "« advanced » vaut null si votre offre ne comprend pas le risque avancé.",
    },
    readFrenchTax: {
      title: "Calculer la plus-value d'une année",
      note: "Le formulaire 2086, tous portefeuilles confondus. « missing » dit pourquoi un chiffre vaut null.",
    },
    deleteEntry: { title: "Supprimer une opération" },
  },
};
