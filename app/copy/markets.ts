import type { Currency } from "~/domain/accounts/preferences";
import type { Timeframe } from "~/domain/candles/timeframe";
import { type Conversion, countsAsDollar } from "~/domain/markets/conversion";
import type { CandleSource, PriceKind } from "~/domain/markets/sources";
import { formatDate, formatNumber } from "./format";

export const MARKETS = {
  otherKind: (refused: PriceKind): string =>
    refused === "simulated"
      ? "Cette base contient des prix réels : elle refuse les prix simulés."
      : "Cette base contient des prix simulés : elle refuse les prix réels.",
  noSimulationDeployed: "Un site déployé ne reçoit jamais de prix simulés.",
  concurrentWrite: "Ce marché est en cours de mise à jour. Réessayez dans un instant.",
  badSymbol: "Un marché s'écrit comme BTC-USDT.",
  unknown: "Ce marché n'existe pas. Un marché s'écrit comme BTC-USDT.",
  unknownAsset: "Aucun marché ne porte sur cet actif.",
  watched: "Ajouté à vos favoris",
  unwatched: "Retiré de vos favoris",
};

export const SOURCE_NAMES: Readonly<Record<CandleSource, string>> = {
  simulation: "Simulation",
  "csv-file": "Fichier CSV",
  "binance-file": "Fichier Binance",
  "kraken-file": "Fichier Kraken",
  kraken: "Kraken",
  coinbase: "Coinbase",
};

export const TIMEFRAME_NAMES: Readonly<Record<Timeframe, string>> = {
  "1h": "1 heure",
  "4h": "4 heures",
  "1d": "1 jour",
};

/** How a price in `quote` became one in the member's currency, or why it could not. */
export function describeConversion({ currency, price, rate }: Conversion, quote: string): string {
  if (price === null) return `Prix en ${currency} inconnu : aucun taux de change à cette date.`;
  const parity = countsAsDollar(quote) ? `1 ${quote} compté pour 1 $.` : "";
  if (!rate) return parity;
  const name = rate.source === "ecb" ? "Taux BCE" : "Taux simulé";
  const value = formatNumber(rate.usdPerEur, { decimals: 4 });
  return `${name} du ${formatDate(rate.dayMs, "UTC")} : 1 € = ${value} $. ${parity}`.trim();
}

export function describeListConversion(currency: Currency, sources: CandleSource[]): string {
  const rate = sources.includes("simulation") ? "au taux simulé" : "au taux BCE";
  return `Prix et volumes dans la devise de cotation ; variations et tris à la dernière clôture. Sous un prix coté dans une autre devise, sa valeur en ${currency}, ${rate} de la même date ; l'USDT et l'USDC comptent pour 1 $.`;
}
