import type { Timeframe } from "~/domain/candles/timeframe";
import type { PatternName } from "~/domain/patterns/catalogue";

type Address = { symbol: string; timeframe: Timeframe; timeMs: number; pattern: PatternName };

export function occurrencePath({ symbol, timeframe, timeMs, pattern }: Address): string {
  return `/dashboard/patterns/${symbol}/${timeframe}/${timeMs}/${pattern}`;
}
