import { findGaps } from "../candles/gaps";
import { lastCloseTimeMs, type Series, seriesLength } from "../candles/series";
import { lastCandles, sliceByTime } from "../candles/slice";
import type { Timeframe } from "../candles/timeframe";
import { DAY_MS } from "../durations";
import { analyseChanges, type Changes } from "./changes";
import { lastValue } from "./last-value";
import { analyseLevels, type Levels } from "./levels";
import { analyseMomentum, type Momentum } from "./momentum";
import { analyseTrend, type Trend } from "./trend";
import { analyseVolatility, type Volatility } from "./volatility";
import { analyseVolume, turnover, type Volume } from "./volume";

/** Plain JSON. A part is null when the candles cannot support it. */
export type Analysis = {
  timeframe: Timeframe;
  /** When the last candle closed. */
  asOfMs: number;
  close: number;
  /** How many candles were analysed. */
  candles: number;
  /** How many are missing between the last `RECENT_CANDLES`. */
  missingCandles: number;
  changes: Changes;
  /** What was traded in the 24 hours before `asOfMs`, in the quote currency. */
  turnover24h: number;
  /** The last closes, oldest first. */
  sparkline: number[];
  trend: Trend | null;
  momentum: Momentum | null;
  volatility: Volatility | null;
  volume: Volume | null;
  levels: Levels | null;
};

/**
 * Older candles are ignored, so a caller need not load them. By then the slowest average used here
 * has forgotten its start ((13/14)^1000 is 1e-32), and equals one computed from the first candle.
 */
export const ANALYSIS_CANDLES = 1000;
export const RECENT_CANDLES = 200;
const SPARKLINE_CANDLES = 30;

/** The state of a market as of its last candle; null without candles. */
export function analyse(history: Series): Analysis | null {
  const series = lastCandles(history, ANALYSIS_CANDLES);
  const asOfMs = lastCloseTimeMs(series);
  const close = lastValue(series.close);
  if (asOfMs === null || close === null) return null;
  const gaps = findGaps(lastCandles(series, RECENT_CANDLES));
  return {
    timeframe: series.timeframe,
    asOfMs,
    close,
    candles: seriesLength(series),
    missingCandles: gaps.reduce((sum, gap) => sum + gap.missingCandles, 0),
    changes: analyseChanges(series),
    turnover24h: turnover(sliceByTime(series, { fromMs: asOfMs - DAY_MS })),
    sparkline: Array.from(series.close.subarray(-SPARKLINE_CANDLES)),
    trend: analyseTrend(series),
    momentum: analyseMomentum(series),
    volatility: analyseVolatility(series),
    volume: analyseVolume(series),
    levels: analyseLevels(series),
  };
}
