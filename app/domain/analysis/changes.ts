import type { Series } from "../candles/series";
import { indexAtOrAfter } from "../candles/slice";
import { DAY_MS } from "../durations";

/** Fractions: 0.05 is a rise of 5 %. Null when no candle closed exactly that long before. */
export type Changes = Record<"24h" | "7d" | "30d", number | null>;

export function analyseChanges(series: Series): Changes {
  return {
    "24h": changeOver(series, 1),
    "7d": changeOver(series, 7),
    "30d": changeOver(series, 30),
  };
}

function changeOver(series: Series, days: number): number | null {
  const thenMs = (series.openTimeMs.at(-1) ?? Number.NaN) - days * DAY_MS;
  const index = indexAtOrAfter(series, thenMs);
  if (series.openTimeMs[index] !== thenMs) return null;
  return (series.close.at(-1) as number) / (series.close[index] as number) - 1;
}
