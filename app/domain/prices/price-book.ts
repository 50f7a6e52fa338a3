import type { Currency } from "../accounts/preferences";
import { DAY_MS, HOUR_MS } from "../durations";
import { groupBy } from "../group-by";
import { isCurrency, isDollarCoin } from "../ledger/currencies";
import { Decimal } from "../ledger/decimal";
import { RATE_LIFE_MS } from "../markets/conversion";
import type { CandleSource } from "../markets/sources";
import { indexAtOrBefore, indexNearest } from "./points";
import type { MarketPrices, PriceData, TypedPrice } from "./price-data";

export const CLOSE_REACH_MS = DAY_MS;
export const TYPED_REACH_MS = 12 * HOUR_MS;
/** The quotes that a price is read from, best first after the currency asked for. */
export const QUOTES = ["USD", "USDT", "USDC", "EUR"];

/** Other prices are converted through these, so none of them may be typed at 0. */
export function canBeWorthless(asset: string): boolean {
  return !isCurrency(asset) && !QUOTES.includes(asset);
}

export interface Price {
  /** Of one unit, in the currency asked for. */
  value: Decimal;
  atMs: number;
  /** `peg` is a stablecoin counted as a dollar; `rate` is a currency. */
  origin: "market" | "typed" | "peg" | "rate";
  /** Whether a simulated price or rate went into it. */
  isSimulated: boolean;
  /** On the latest price of a market. */
  source?: CandleSource;
}

export interface PriceBook {
  isSimulated: boolean;
  /** A price typed within 12 hours, else the nearest daily close within 24. Null is unknown. */
  at(asset: string, timeMs: number, currency: Currency): Price | null;
  /** The most recent price, however old: show its `atMs`. */
  latest(asset: string, nowMs: number, currency: Currency): Price | null;
  /** As `at`, in floating point, for charts and statistics. */
  roughly(asset: string, timeMs: number, currency: Currency): number | null;
}

/** A price before any arithmetic: the product of `times`, over `over`. */
interface Recipe extends Omit<Price, "value"> {
  times: (number | string)[];
  over?: number | string;
}

/**
 * `keepsLastRate` lets the last euro rate stand until a newer one comes, as a coin's last price
 * does. It is for what holdings are worth, never for a cost or the tax.
 */
export function createPriceBook(data: PriceData, { keepsLastRate = false } = {}): PriceBook {
  const { isSimulated, rates } = data;
  const typed = groupBy(
    data.typed.toSorted((a, b) => a.atMs - b.atMs),
    ({ asset }) => asset,
  );
  const typedTimes = new Map([...typed].map(([asset, all]) => [asset, all.map((p) => p.atMs)]));
  const markets = { USD: marketsFor(data, "USD"), EUR: marketsFor(data, "EUR") };

  function typedNear(asset: string, timeMs: number): TypedPrice | undefined {
    const timesMs = typedTimes.get(asset);
    return timesMs && typed.get(asset)?.[indexNearest(timesMs, timeMs, TYPED_REACH_MS)];
  }

  function rate(from: Currency, timeMs: number, to: Currency): Recipe | null {
    const plain = { atMs: timeMs, origin: "rate", isSimulated: false } as const;
    if (from === to) return { ...plain, times: [] };
    const [direct, inverse] = [typedNear(from, timeMs), typedNear(to, timeMs)];
    if (direct?.currency === to) return { ...plain, origin: "typed", times: [direct.price] };
    if (inverse?.currency === from) {
      return { ...plain, origin: "typed", times: [], over: inverse.price };
    }
    const index = indexAtOrBefore(rates.timesMs, timeMs);
    const [atMs, usdPerEur] = [rates.timesMs[index], rates.prices[index]];
    if (atMs === undefined || !usdPerEur) return null;
    const isKept = keepsLastRate && index === rates.timesMs.length - 1;
    if (timeMs - atMs > RATE_LIFE_MS && !isKept) return null;
    const factor = to === "USD" ? { times: [usdPerEur] } : { times: [], over: usdPerEur };
    return { ...plain, ...factor, atMs, isSimulated };
  }

  function convert(price: Recipe, quote: Recipe | null): Recipe | null {
    if (!quote) return null;
    const times = [...price.times, ...quote.times];
    const isMadeUp = price.isSimulated || quote.isSimulated;
    return { ...price, times, over: quote.over, isSimulated: isMadeUp };
  }

  function fromTyped(price: TypedPrice, timeMs: number, to: Currency): Recipe | null {
    const { atMs, currency } = price;
    const own: Recipe = { times: [price.price], atMs, origin: "typed", isSimulated: false };
    return price.price === "0" ? own : convert(own, rate(currency, timeMs, to));
  }

  /** A coin that the member priced at 0 stays worthless until they type another price. */
  function writtenOff(asset: string, timeMs: number, to: Currency): Recipe | null {
    const last = typed.get(asset)?.[indexAtOrBefore(typedTimes.get(asset) ?? [], timeMs)];
    return last?.price === "0" ? fromTyped(last, timeMs, to) : null;
  }

  function peg(asset: string, timeMs: number, to: Currency): Recipe | null {
    const dollar: Recipe = { times: [], atMs: timeMs, origin: "peg", isSimulated: false };
    return isDollarCoin(asset) ? convert(dollar, rate("USD", timeMs, to)) : null;
  }

  function at(asset: string, timeMs: number, to: Currency): Recipe | null {
    if (asset === "USD" || asset === "EUR") return rate(asset, timeMs, to);
    const own = typedNear(asset, timeMs);
    const found = own && fromTyped(own, timeMs, to);
    if (found) return found;
    for (const { quote, closes } of markets[to].get(asset) ?? []) {
      const index = indexNearest(closes.timesMs, timeMs, CLOSE_REACH_MS);
      const [atMs, close] = [closes.timesMs[index], closes.prices[index]];
      if (atMs === undefined || close === undefined) continue;
      const price: Recipe = { times: [close], atMs, origin: "market", isSimulated };
      const converted = convert(price, at(quote, timeMs, to));
      if (converted) return converted;
    }
    return writtenOff(asset, timeMs, to) ?? peg(asset, timeMs, to);
  }

  function latest(asset: string, nowMs: number, to: Currency): Recipe | null {
    if (asset === "USD" || asset === "EUR") return rate(asset, nowMs, to);
    const own = typed.get(asset)?.findLast(({ atMs }) => atMs <= nowMs + TYPED_REACH_MS);
    const quoted = (markets[to].get(asset) ?? []).map(({ quote, latest: last }) => {
      const { price, atMs, source } = last;
      const recipe: Recipe = { times: [price], atMs, source, origin: "market", isSimulated };
      return convert(recipe, at(quote, atMs, to));
    });
    const known = [own && fromTyped(own, own.atMs, to), ...quoted].filter((price) => !!price);
    const newestMs = Math.max(...known.map(({ atMs }) => atMs));
    const best = known.find(({ atMs }) => atMs >= newestMs - TYPED_REACH_MS);
    if (best || !isDollarCoin(asset)) return best ?? null;
    const dollar = rate("USD", nowMs, to);
    return dollar && { ...dollar, origin: "peg" };
  }

  return {
    isSimulated,
    at: (asset, timeMs, currency) => exactly(at(asset, timeMs, currency)),
    latest: (asset, nowMs, currency) => exactly(latest(asset, nowMs, currency)),
    roughly: (asset, timeMs, currency) => roughly(at(asset, timeMs, currency)),
  };
}

function exactly(recipe: Recipe | null): Price | null {
  if (!recipe) return null;
  const { times, over, ...facts } = recipe;
  const product = times.reduce<Decimal>((total, factor) => total.times(factor), new Decimal(1));
  return { ...facts, value: over === undefined ? product : product.div(over) };
}

function roughly(recipe: Recipe | null): number | null {
  if (!recipe) return null;
  const product = recipe.times.reduce<number>((total, factor) => total * Number(factor), 1);
  return product / Number(recipe.over ?? 1);
}

/** A stablecoin is only priced in a currency, or two of them could price each other for ever. */
function marketsFor({ markets }: PriceData, currency: Currency): Map<string, MarketPrices[]> {
  const rank = ({ quote }: MarketPrices): number => [currency, ...QUOTES].indexOf(quote);
  const usable = markets.filter(
    ({ base, quote }) => QUOTES.includes(quote) && !(isDollarCoin(base) && isDollarCoin(quote)),
  );
  return groupBy(
    usable.sort((a, b) => rank(a) - rank(b)),
    ({ base }) => base,
  );
}
