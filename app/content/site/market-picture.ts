import { formatDate, formatPercent, formatPrice } from "~/copy/format";
import { type ReadingPoint, writeReading } from "~/copy/reading";
import { analyse } from "~/domain/analysis/analyse";
import { rollUp } from "~/domain/candles/roll-up";
import { DAY_MS } from "~/domain/durations";
import { SIMULATED_MARKETS } from "~/domain/simulation/profiles";
import { DEFAULT_SEED, simulateHours } from "~/domain/simulation/simulate";
import type { Figure } from "~/ui/drawing";
import { AVERAGE_PERIOD, drawCandles } from "./candle-figure";

export interface MarketPicture {
  pair: string;
  price: string;
  change: string;
  source: string;
  legend: string;
  chart: Figure;
  headline: string;
  points: ReadingPoint[];
}

const SYMBOL = "BTC-USDT";
/** Fixed, so that every visitor gets the same page. */
const AS_OF_MS = Date.UTC(2026, 4, 25);
const HISTORY_MS = 45 * DAY_MS;
const SHOWN_POINTS = ["Tendance", "Momentum", "Niveaux"];

/** The landing page's picture of the product: the real analysis, run on the simulated market. */
export function pictureMarket(): MarketPicture {
  const profile = SIMULATED_MARKETS.find(({ symbol }) => symbol === SYMBOL);
  const simulate = simulateHours(DEFAULT_SEED, { fromMs: AS_OF_MS - HISTORY_MS, toMs: AS_OF_MS });
  const series = profile && rollUp(simulate(profile), "4h");
  const analysis = series && analyse(series);
  if (!series || !analysis?.levels) throw new Error(`${SYMBOL} has no simulated analysis`);

  const { supports, resistances } = analysis.levels;
  const { headline, points } = writeReading(analysis, "USDT");
  return {
    pair: SYMBOL.replace("-", "/"),
    price: formatPrice(analysis.close),
    change: `${formatPercent(analysis.changes["7d"], { signed: true })} en 7 j`,
    source: `Marché simulé · ${formatDate(AS_OF_MS, "UTC")}`,
    legend: `Bougies de 4 h · MME ${AVERAGE_PERIOD}`,
    chart: drawCandles(series, [
      ...supports.slice(0, 1).map((zone) => ({ ...zone, name: "Support" })),
      ...resistances.slice(0, 1).map((zone) => ({ ...zone, name: "Résistance" })),
    ]),
    headline,
    points: points.filter(({ label }) => SHOWN_POINTS.includes(label)),
  };
}
