import { FEWEST_TRADES, type Verdict } from "~/domain/backtests/verdict";

export const VERDICT_TEXTS: Readonly<Record<Verdict, { title: string; explanation: string }>> = {
  "regular-buying": {
    title: "Achats réguliers",
    explanation:
      "Il n'y a pas de signal à juger : le résultat tient au marché et à la période choisis. Étaler ses achats réduit le risque de tout acheter au plus haut, et laisse du capital inemployé quand le marché monte.",
  },
  ruined: {
    title: "Capital perdu",
    explanation:
      "Une vente à découvert a coûté plus que tout le capital. Une plateforme aurait liquidé le compte : ce qui suit cette perte n'aurait pas eu lieu. Ajoutez un stop.",
  },
  "too-few-trades": {
    title: "Trop peu de trades",
    explanation: `Il faut au moins ${FEWEST_TRADES} trades clos, répartis dans le temps, pour commencer à distinguer une méthode de la chance. Ne concluez rien, ni en bien ni en mal : allongez la période ou ajoutez des marchés.`,
  },
  losing: {
    title: "Perdante après frais",
    explanation:
      "Sur cette période, la stratégie a perdu de l'argent, frais et glissement compris.",
  },
  inconclusive: {
    title: "Peut-être de la chance",
    explanation:
      "La stratégie a gagné, mais ses trades sont trop inégaux pour exclure le hasard : l'intervalle de son espérance descend jusqu'à une perte.",
  },
  fades: {
    title: "Ne tient pas dans le temps",
    explanation:
      "Les gains datent du début de l'historique. Sur la période mise de côté, la plus récente, la stratégie ne gagne rien.",
  },
  fragile: {
    title: "Dépend trop de ses réglages",
    explanation:
      "Plus d'un tiers des réglages voisins perdent de l'argent. Un gain qui disparaît dès qu'un paramètre bouge vient souvent d'un ajustement au passé.",
  },
  "behind-hold": {
    title: "Moins bien que conserver",
    explanation:
      "Le gain résiste à nos trois contrôles, mais acheter et conserver a rapporté davantage, même rapporté au risque.",
  },
  "holds-up": {
    title: "Résiste à nos contrôles",
    explanation:
      "L'intervalle de l'espérance est positif, la période mise de côté est gagnante et les réglages voisins aussi. Cela ne promet rien : à force d'essais, une stratégie finit par passer ces contrôles par hasard.",
  },
};
