import { RATE_LIFE_MS } from "../markets/conversion";
import type { PriceBook } from "../prices/price-book";
import type { Valuation } from "./value";

/** The day of the euro rate behind a valuation, when it is too old to go without saying. */
export function oldRateMs(
  { currency, holdings }: Valuation,
  prices: PriceBook,
  nowMs: number,
): number | null {
  const converts = holdings.some(({ asset }) => (asset === "EUR") !== (currency === "EUR"));
  const rate = prices.latest("USD", nowMs, "EUR");
  return converts && rate && nowMs - rate.atMs > RATE_LIFE_MS ? rate.atMs : null;
}
