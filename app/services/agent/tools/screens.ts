import { NUMBER, PERCENT, type Unit } from "~/domain/agent/fact";
import type { Screen } from "~/domain/agent/screens";
import type { Analysis } from "~/domain/analysis/analyse";

export interface Candidate {
  analysis: Analysis;
  change: number | null;
  isWatched: boolean;
}

export interface ScreenRule {
  title: string;
  /** The figure to rank by, highest first; nothing leaves the market out. */
  measure(market: Candidate): number | null | undefined | false;
  isLowestFirst?: boolean;
  /** Left out where the figure is the change itself. */
  figure?: { label: string; unit: Unit };
}

const RSI = { label: "RSI 14", unit: NUMBER };
const ADX = { label: "ADX 14", unit: NUMBER };
const RANGE = { label: "Amplitude d'une bougie", unit: PERCENT };

export const SCREEN_RULES: Record<Screen, ScreenRule> = {
  overview: { title: "Meilleures variations", measure: ({ change }) => change },
  watchlist: { title: "Vos favoris", measure: ({ change, isWatched }) => isWatched && change },
  gainers: { title: "Plus fortes hausses", measure: ({ change }) => (change ?? 0) > 0 && change },
  losers: {
    title: "Plus fortes baisses",
    measure: ({ change }) => (change ?? 0) < 0 && change,
    isLowestFirst: true,
  },
  volume: {
    title: "Volumes les plus inhabituels",
    measure: ({ analysis }) => analysis.volume?.ratio,
    figure: { label: "Volume sur sa moyenne", unit: NUMBER },
  },
  volatile: {
    title: "Marchés les plus agités",
    measure: ({ analysis }) => analysis.volatility?.atrFraction,
    figure: RANGE,
  },
  calm: {
    title: "Marchés les plus calmes",
    measure: ({ analysis }) => analysis.volatility?.atrFraction,
    isLowestFirst: true,
    figure: RANGE,
  },
  uptrend: {
    title: "Tendances haussières les plus fortes",
    measure: ({ analysis: { trend } }) => trend?.direction === "up" && trend.adx14,
    figure: ADX,
  },
  downtrend: {
    title: "Tendances baissières les plus fortes",
    measure: ({ analysis: { trend } }) => trend?.direction === "down" && trend.adx14,
    figure: ADX,
  },
  oversold: {
    title: "Marchés en survente",
    measure: ({ analysis: { momentum } }) => momentum?.zone === "oversold" && momentum.rsi14,
    isLowestFirst: true,
    figure: RSI,
  },
  overbought: {
    title: "Marchés en surachat",
    measure: ({ analysis: { momentum } }) => momentum?.zone === "overbought" && momentum.rsi14,
    figure: RSI,
  },
};
