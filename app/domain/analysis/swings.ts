import { type Series, seriesLength } from "../candles/series";

export type Swing = {
  kind: "high" | "low";
  price: number;
  index: number;
  /** The candle whose close made it a swing. It must not be used before then. */
  confirmedIndex: number;
};

/** Highs and lows that the `reach` candles on each side do not pass. Of equal ones, the first. */
export function findSwings(series: Series, reach: number): Swing[] {
  const swings: Swing[] = [];
  for (let index = reach; index + reach < seriesLength(series); index++) {
    for (const kind of ["high", "low"] as const) {
      if (!isExtreme(series[kind], index, reach, kind === "high" ? 1 : -1)) continue;
      const price = series[kind][index] as number;
      swings.push({ kind, price, index, confirmedIndex: index + reach });
    }
  }
  return swings;
}

function isExtreme(prices: Float64Array, index: number, reach: number, sign: number): boolean {
  const price = sign * (prices[index] as number);
  for (let offset = 1; offset <= reach; offset++) {
    if (sign * (prices[index - offset] as number) >= price) return false;
    if (sign * (prices[index + offset] as number) > price) return false;
  }
  return true;
}
