export const PORTFOLIOS = {
  unknown: "Ce portefeuille n'existe pas ou a été supprimé.",
};
