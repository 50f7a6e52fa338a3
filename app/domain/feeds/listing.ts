import type { Market } from "../markets/symbol";

const FOLLOWED_MARKETS = 247;

/** A pair that Kraken quotes, with its last 24 hours. */
export type Offer = Market & {
  krakenPair: string;
  /** False while Kraken restricts its orders, which it also does during maintenance. */
  isOpen: boolean;
  day: { turnover: number; high: number; low: number } | undefined;
};

const FIAT = "AED AUD BRL CAD CHF EUR GBP JPY MXN SGD TRY USD";
const STABLECOINS = `AUDX AUSD BRL1 BUSD DAI EURC EUROP EURQ EURR EURT FDUSD GHO GUSD MXNB PAX
  PYUSD QCAD RLUSD TGBP TUSD USAT USD1 USDC USDD USDE USDG USDP USDQ USDR USDS USDT UST XSGD`;
const PEGGED: ReadonlySet<string> = new Set(`${FIAT} ${STABLECOINS}`.split(/\s+/));
/** A coin that spent a whole day this close to a dollar is a stablecoin that the table lacks. */
const PEG_BAND = 0.005;

export function isPegged(asset: string): boolean {
  return PEGGED.has(asset);
}

/**
 * The markets to follow, most traded first. One that is `known` stays for as long as it is quoted,
 * since members watch it and have alerts on it. Free places go to the most traded dollar pairs.
 */
export function chooseMarkets(offers: readonly Offer[], known: ReadonlySet<string>): Offer[] {
  const ranked = [...new Map(offers.map((offer) => [offer.symbol, offer])).values()].sort(
    (a, b) => (b.day?.turnover ?? 0) - (a.day?.turnover ?? 0) || a.symbol.localeCompare(b.symbol),
  );
  const kept = ranked.filter(({ symbol }) => known.has(symbol));
  const places = FOLLOWED_MARKETS - kept.filter(({ quote }) => quote === "USD").length;
  const newcomers = ranked
    .filter((offer) => !known.has(offer.symbol) && isEligible(offer))
    .slice(0, Math.max(0, places));
  return ranked.filter((offer) => kept.includes(offer) || newcomers.includes(offer));
}

function isEligible({ base, quote, isOpen, day }: Offer): boolean {
  const holdsPeg = day !== undefined && day.low > 1 - PEG_BAND && day.high < 1 + PEG_BAND;
  return quote === "USD" && isOpen && !isPegged(base) && !holdsPeg;
}
