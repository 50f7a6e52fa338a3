import type { Series } from "../candles/series";

const SAMPLE_CANDLES = 20;
const MAX_SIGNIFICANT_DIGITS = 8;

/** How many decimals the market quotes, as shown by the candles up to `index`. */
export function tickDecimals(series: Series, index: number): number {
  const magnitude = Math.floor(Math.log10(series.close[index] as number));
  const most = Math.min(Math.max(0, MAX_SIGNIFICANT_DIGITS - 1 - magnitude), 20);
  let decimals = 0;
  for (const prices of [series.high, series.low, series.close]) {
    for (let i = Math.max(0, index - SAMPLE_CANDLES + 1); i <= index; i++) {
      while (decimals < most && !isOnTick(prices[i] as number, decimals)) decimals++;
    }
  }
  return decimals;
}

export function roundToTick(price: number, decimals: number): number {
  return Math.round(price * 10 ** decimals) / 10 ** decimals;
}

function isOnTick(price: number, decimals: number): boolean {
  return Math.abs(roundToTick(price, decimals) - price) <= price * 1e-12;
}
