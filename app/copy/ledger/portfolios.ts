export const PORTFOLIOS = {
  unknown: "Ce portefeuille n'existe pas ou a été supprimé.",
  nameRequired: "Donnez un nom à ce portefeuille.",
  nameTaken: "Un de vos portefeuilles porte déjà ce nom.",
  keepsDefault:
    "Le portefeuille par défaut ne peut pas être supprimé. Choisissez-en d'abord un autre par défaut.",
  confirmDeletion: "Cochez la case pour confirmer : ses opérations seront effacées avec lui.",
  created: "Portefeuille créé",
  renamed: "Portefeuille renommé",
  currencyChanged: "Devise du portefeuille modifiée",
  madeDefault: "Portefeuille par défaut modifié",
  deleted: "Portefeuille supprimé",
};
