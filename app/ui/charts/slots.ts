import { findGaps } from "~/domain/candles/gaps";
import { type Candle, type Series, toCandles } from "~/domain/candles/series";
import { TIMEFRAME_MS } from "~/domain/candles/timeframe";

/** A place on the time axis; an empty one stands for missing candles. */
export type Slot = { timeMs: number; candle: Candle | null };

/** A longer gap is shortened, or it would push every candle out of view. */
const MAX_EMPTY_SLOTS = 12;

export function toSlots(series: Series): Slot[] {
  const empty = findGaps(series).flatMap(({ fromMs, missingCandles }) =>
    Array.from({ length: Math.min(missingCandles, MAX_EMPTY_SLOTS) }, (_, i) => ({
      timeMs: fromMs + i * TIMEFRAME_MS[series.timeframe],
      candle: null,
    })),
  );
  const filled = toCandles(series).map((candle) => ({ timeMs: candle.openTimeMs, candle }));
  return [...filled, ...empty].sort((a, b) => a.timeMs - b.timeMs);
}

/** How many slots are in view at first, on a phone and on a wider screen. */
export const VISIBLE_SLOTS = { narrow: 50, wide: 140 } as const;
