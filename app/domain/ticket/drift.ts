import type { TradeSide } from "./size";

export interface Levels {
  side: TradeSide;
  entry: number;
  stop?: number;
  target?: number;
}

/** The farthest level that the market has gone past. */
export type Drift = "stop" | "entry" | "target";

/** Less than this share of the entry is the market's ordinary flicker. */
const ENTRY_TOLERANCE = 0.001;

/** A purchase loses as the price falls; a sale, as it rises. */
export function isOnLosingSide(side: TradeSide, entry: number, level: number): boolean {
  return side === "buy" ? level < entry : level > entry;
}

/** Null while the trade can still be had at its entry, or better. */
export function findDrift({ side, entry, stop, target }: Levels, price: number): Drift | null {
  const beyond = (level: number): number => (side === "buy" ? price - level : level - price);
  if (stop !== undefined && beyond(stop) <= 0) return "stop";
  if (target !== undefined && beyond(target) >= 0) return "target";
  return beyond(entry) > entry * ENTRY_TOLERANCE ? "entry" : null;
}
