import type { Direction, PatternName } from "./catalogue";

export type Point = { timeMs: number; price: number };

export type Drawing = {
  /** The turning points, oldest first. */
  points: Point[];
  /** The neckline or the boundaries. The confirming candle closes beyond the first. */
  lines: [Point, Point][];
  /** For a divergence, the RSI at its first and last points. */
  rsi?: [number, number];
};

/** Plain JSON. A pattern occurs at most once on a candle. */
export type Occurrence = {
  pattern: PatternName;
  direction: Direction;
  /** The open of the confirming candle: the pattern is known when that candle closes. */
  timeMs: number;
  /** The open of its first candle. */
  startMs: number;
  /** A candlestick's value in TA-Lib: ±100, ±80 if two bodies share an end, ±200 once confirmed. */
  score: number | null;
  /** Null for a candlestick, which is its candles. */
  drawing: Drawing | null;
};
