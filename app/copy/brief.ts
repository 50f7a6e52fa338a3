import type { Brief } from "~/domain/brief/brief";
import { type Breach, CHORES, type Chore, type Exposure } from "~/domain/brief/concerns";
import type { Remark } from "~/domain/brief/movers";
import { formatShare, plural } from "./format";
import { LIMIT_NAMES } from "./risk/limits";

export type BriefLine = { text: string; path: string };

export const BRIEF = {
  subscribed: (hour: number): string => `Le point du jour vous sera envoyé à ${hour}\u00a0h`,
  unsubscribed: "Vous ne recevrez plus le point du jour",
  brokenLink:
    "Ce lien de désinscription est incomplet. Rouvrez-le depuis l'email, ou arrêtez l'envoi dans vos paramètres.",
  stepsHidden: "Premiers pas masqués",
  noWatchlist: "Vous ne suivez encore aucun marché.",
  noSignal: "Aucun signal en cours sur vos favoris.",
};

const REMARKS: Record<Remark, string> = {
  "macd-up": "croisement haussier du MACD",
  "macd-down": "croisement baissier du MACD",
  overbought: "RSI en surachat",
  oversold: "RSI en survente",
  "high-volume": "volume élevé",
};

const CHORE_LINES: Record<Chore, [one: string, many: string, path: string]> = {
  haltedBots: [
    "bot arrêté par une protection",
    "bots arrêtés par une protection",
    "strategies/bots",
  ],
  brokenChannels: [
    "canal d'alerte à reconnecter",
    "canaux d'alerte à reconnecter",
    "alerts/channels",
  ],
  blindAlerts: ["alerte dont les prix tardent", "alertes dont les prix tardent", "alerts"],
  firings: ["alerte déclenchée en 24 h", "alertes déclenchées en 24 h", "alerts/log"],
  questions: [
    "dépôt ou retrait à expliquer",
    "dépôts ou retraits à expliquer",
    "portfolio-data/transfers",
  ],
  overdrafts: ["solde négatif à corriger", "soldes négatifs à corriger", "portfolio"],
  unpriced: ["actif sans prix", "actifs sans prix", "portfolio-data/prices"],
  staleMarkets: ["favori au prix périmé", "favoris au prix périmé", "markets"],
};

export function describeRemarks(remarks: readonly Remark[]): string {
  return remarks.map((remark) => REMARKS[remark]).join(", ");
}

/** « 5 favoris : 3 en hausse et 2 en baisse sur 24 h. » */
export function describeBreadth({ count, rising, falling }: Brief["watched"]): string {
  if (count === 0) return BRIEF.noWatchlist;
  return `${plural(count, "favori")} : ${rising} en hausse et ${falling} en baisse sur 24\u00a0h.`;
}

export function choreLines(chores: Brief["chores"]): BriefLine[] {
  return CHORES.filter((chore) => chores[chore] > 0).map((chore) => {
    const [one, many, page] = CHORE_LINES[chore];
    return { text: plural(chores[chore], one, many), path: `/dashboard/${page}` };
  });
}

export function breachLine({ portfolioId, portfolioName, limit }: Breach): BriefLine {
  return {
    text: `Limite dépassée dans «\u00a0${portfolioName}\u00a0» : ${LIMIT_NAMES[limit].toLowerCase()}`,
    path: `/dashboard/risk?portfolio=${portfolioId}`,
  };
}

export function exposureLine({ kind, asset, fraction }: Exposure): BriefLine {
  const percent = formatShare(Math.abs(fraction));
  const text =
    kind === "concentration"
      ? `${asset} pèse ${percent} de votre portefeuille`
      : `${asset}, que vous détenez, recule de ${percent} sur 24\u00a0h`;
  return { text, path: "/dashboard/risk" };
}
