import { candleAt, type Series, seriesLength, toCandles } from "../candles/series";
import { lastCandles } from "../candles/slice";
import { windowSum } from "../indicators/window-sum";

export type Volume = {
  level: "low" | "normal" | "high";
  /** The last candle's volume over the average of the 20 before it. */
  ratio: number;
  /** Of the volume of the last 20 candles, the shares traded on rising and on falling ones. */
  risingShare: number;
  fallingShare: number;
};

export const VOLUME_PERIOD = 20;

/** Null when the history is too short or has no volume to compare with. */
export function analyseVolume(series: Series): Volume | null {
  const last = seriesLength(series) - 1;
  if (last < VOLUME_PERIOD) return null;
  const average = windowSum(series.volume, last - 1, VOLUME_PERIOD) / VOLUME_PERIOD;
  const total = windowSum(series.volume, last, VOLUME_PERIOD);
  if (average === 0 || total === 0) return null;
  const recent = toCandles(lastCandles(series, VOLUME_PERIOD));
  const shareOf = (sign: number): number =>
    recent
      .filter(({ open, close }) => Math.sign(close - open) === sign)
      .reduce((sum, { volume }) => sum + volume, 0) / total;
  const ratio = candleAt(series, last).volume / average;
  return { level: levelOf(ratio), ratio, risingShare: shareOf(1), fallingShare: shareOf(-1) };
}

function levelOf(ratio: number): Volume["level"] {
  if (ratio >= 1.5) return "high";
  return ratio <= 0.6 ? "low" : "normal";
}

/** An estimate: each candle's volume is valued at its close. */
export function turnover({ volume, close }: Series): number {
  return volume.reduce((sum, quantity, i) => sum + quantity * (close[i] as number), 0);
}
