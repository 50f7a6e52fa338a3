import { formatCompact, formatNumber, formatPercent, formatPrice } from "~/copy/format";
import type { BadgeTone } from "~/ui/badge";

/** One line of a panel of the Intel Tracker demonstration, ready to show. */
export interface IntelRow {
  title: string;
  detail: string;
  value: string;
  tag: string;
  tone: BadgeTone;
}

export type IntelPanel = { title: string; rows: IntelRow[] };

const STATUSES = { strong: "Fort", moderate: "Modéré", weak: "Faible" };
const SENTIMENTS = { bullish: "Haussier", neutral: "Neutre", bearish: "Baissier" };
const SENTIMENT_TONES = { bullish: "accent", neutral: "neutral", bearish: "warning" } as const;

const MARKETS = [
  { symbol: "BTC/USDT", price: 108_750, change: 0.0234, volume: 2.1e9, status: "strong" },
  { symbol: "ETH/USDT", price: 3305, change: -0.0112, volume: 1.2e9, status: "weak" },
  { symbol: "SOL/USDT", price: 153.1, change: 0.0571, volume: 6.4e8, status: "strong" },
  { symbol: "XRP/USDT", price: 2.14, change: 0.0048, volume: 3.1e8, status: "moderate" },
] as const;

const NEWS = [
  { title: "Les achats de bitcoin accélèrent", impact: 86, sentiment: "bullish", minutes: 4 },
  { title: "Une plateforme suspend ses retraits", impact: 72, sentiment: "bearish", minutes: 17 },
  { title: "Un réseau réduit ses frais", impact: 54, sentiment: "bullish", minutes: 32 },
  { title: "Un régulateur ouvre une consultation", impact: 38, sentiment: "neutral", minutes: 51 },
] as const;

const WHALE_MOVES = [
  { amount: "1 250 BTC", action: "Retrait d'une plateforme", impact: "strong", minutes: 6 },
  { amount: "18 000 ETH", action: "Dépôt sur une plateforme", impact: "moderate", minutes: 21 },
  { amount: "240 000 SOL", action: "Transfert entre portefeuilles", impact: "weak", minutes: 44 },
] as const;

const SOCIAL = { mentions: 48_200, sentiment: 0.68, posts: 3140, comments: 21_900 };

export const INTEL_PANELS: IntelPanel[] = [
  {
    title: "Marchés",
    rows: MARKETS.map(({ symbol, price, change, volume, status }) => ({
      title: symbol,
      detail: `${STATUSES[status]} · volume ${formatCompact(volume, "USD")}`,
      value: formatPrice(price),
      tag: formatPercent(change, { signed: true }),
      tone: change > 0 ? "gain" : "loss",
    })),
  },
  {
    title: "Actualités",
    rows: NEWS.map(({ title, impact, sentiment, minutes }) => ({
      title,
      detail: `il y a ${minutes} min`,
      value: `Impact ${impact}`,
      tag: SENTIMENTS[sentiment],
      tone: SENTIMENT_TONES[sentiment],
    })),
  },
  {
    title: "Mouvements de baleines",
    rows: WHALE_MOVES.map(({ amount, action, impact, minutes }) => ({
      title: action,
      detail: `il y a ${minutes} min`,
      value: amount,
      tag: `Impact ${STATUSES[impact].toLowerCase()}`,
      tone: impact === "strong" ? "accent" : "neutral",
    })),
  },
  {
    title: "Réseaux sociaux",
    rows: [
      {
        title: "Mentions en 24 h",
        detail: "#Bitcoin #Solana #DeFi",
        value: formatNumber(SOCIAL.mentions),
        tag: `${formatPercent(SOCIAL.sentiment, { decimals: 0 })} positives`,
        tone: "accent",
      },
      {
        title: "Publications",
        detail: "Sujet chaud : les frais de réseau",
        value: formatNumber(SOCIAL.posts),
        tag: "En hausse",
        tone: "neutral",
      },
      {
        title: "Commentaires",
        detail: "Sujet chaud : la régulation",
        value: formatNumber(SOCIAL.comments),
        tag: "Stable",
        tone: "neutral",
      },
    ],
  },
];

const leader = MARKETS.reduce((best, market) => (market.change > best.change ? market : best));
const topNews = NEWS.reduce((best, item) => (item.impact > best.impact ? item : best));

export const SCAN_SUMMARY = `Scan terminé sur cet échantillon. Plus forte hausse : ${leader.symbol} (${formatPercent(leader.change, { signed: true })}). Actualité à suivre : « ${topNews.title} ».`;
