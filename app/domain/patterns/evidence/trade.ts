import type { Series } from "../../candles/series";
import { TIMEFRAME_MS } from "../../candles/timeframe";
import type { Direction } from "../catalogue";
import { FEE_RATE, HORIZON_CANDLES } from "./method";

/** The move from the next open to the horizon's close; NaN if any of its candles is missing. */
export function moveAfter({ timeframe, openTimeMs, open, close }: Series, index: number): number {
  const exit = index + HORIZON_CANDLES;
  const exitMs = (openTimeMs[index] as number) + HORIZON_CANDLES * TIMEFRAME_MS[timeframe];
  if (openTimeMs[exit] !== exitMs) return Number.NaN;
  return (close[exit] as number) / (open[index + 1] as number) - 1;
}

/** What `count` trades return in all after fees, given the sum of their moves. */
export function netReturn(direction: Direction, move: number, count: number): number {
  return (direction === "bearish" ? -move : move) - FEE_RATE * (2 * count + move);
}
