import { type Direction, PATTERN_DIRECTIONS, PATTERN_NAMES, type PatternName } from "../catalogue";

/** A case is entered at the open after its pattern, and left at the close this many candles on. */
export const HORIZON_CANDLES = 10;
/** Paid on entry and again on exit. */
export const FEE_RATE = 0.001;

/** Cases are resampled by blocks of dates, all markets together. */
export const BLOCK_CANDLES = 30;
/** Blocks are dealt in turn into this many lots, so a summary's size ignores the history's. */
export const LOTS = 64;

export const FEWEST_CASES = 30;
export const FEWEST_LOTS = 10;
/** The accepted risk of even one false « edge » among everything tried. */
export const FALSE_EDGE_RISK = 0.05;

/** What is measured on each timeframe. A neutral pattern is measured as a purchase. */
export type Trial = { pattern: PatternName; direction: Direction };

/** Stored summaries follow this order: changing it takes a migration that makes them all due. */
export const TRIALS: readonly Trial[] = PATTERN_NAMES.flatMap((pattern) =>
  PATTERN_DIRECTIONS[pattern].map((direction) => ({ pattern, direction })),
);
