import type { Currency } from "../accounts/preferences";
import type { DecimalText } from "../ledger/entry";
import type { CandleSource } from "../markets/sources";
import type { Points } from "./points";

export interface TypedPrice {
  /** A coin, or a currency: `USD` priced in `EUR` is an exchange rate. */
  asset: string;
  atMs: number;
  currency: Currency;
  price: DecimalText;
}

export interface MarketPrices {
  base: string;
  quote: string;
  /** Daily closes, each at the time it closed. */
  closes: Points;
  latest: { price: number; atMs: number; source: CandleSource };
}

export interface PriceData {
  /** True of the markets and the rates alike, and never of typed prices. */
  isSimulated: boolean;
  markets: MarketPrices[];
  /** Dollars for one euro, each at the start of its UTC day. */
  rates: Points;
  typed: TypedPrice[];
}

export const NO_PRICES: PriceData = {
  isSimulated: false,
  markets: [],
  rates: { timesMs: [], prices: [] },
  typed: [],
};

/** For figures that must never rest on a simulated price. */
export function withoutSimulation(data: PriceData): PriceData {
  return data.isSimulated ? { ...NO_PRICES, typed: data.typed } : data;
}
