import { buildSeries, fromCandles, type Series } from "~/domain/candles/series";
import { TIMEFRAME_MS, type Timeframe } from "~/domain/candles/timeframe";
import { HOUR_MS } from "~/domain/durations";
import { readHistoryFile } from "~/domain/history/read-file";
import { SIMULATED_MARKETS } from "~/domain/simulation/profiles";
import { simulateHours } from "~/domain/simulation/simulate";
import { readSharedData } from "../support/shared-data";

export const START_MS = Date.UTC(2024, 0, 1);

/** Each candle opens at the previous close and has wicks of 1. A null leaves a gap. */
export function seriesOf(closes: (number | null)[], timeframe: Timeframe = "1d"): Series {
  const candles = closes.flatMap((close, i) => {
    if (close === null) return [];
    const open = closes[i - 1] ?? close;
    const [low, high] = [Math.min(open, close) - 1, Math.max(open, close) + 1];
    const openTimeMs = START_MS + i * TIMEFRAME_MS[timeframe];
    return [{ openTimeMs, open, high, low, close, volume: 10 }];
  });
  return fromCandles(timeframe, candles);
}

export function ramp(from: number, to: number, steps: number): number[] {
  return Array.from({ length: steps }, (_, i) => from + ((to - from) * (i + 1)) / steps);
}

/** One price, no wicks and no volume. */
export function frozenSeries(length: number): Series {
  const { openTimeMs } = seriesOf(ramp(5, 5, length));
  return buildSeries("1d", (name) =>
    name === "openTimeMs" ? openTimeMs : new Float64Array(length).fill(name === "volume" ? 0 : 0.1),
  );
}

export function lifelikeHours(length: number, seed = 7): Series {
  const range = { fromMs: START_MS, toMs: START_MS + length * HOUR_MS };
  return simulateHours(seed, range)(SIMULATED_MARKETS[0]);
}

export function sharedSeries(fileName: string): Series {
  const result = readHistoryFile(fileName, readSharedData("candles", fileName), Infinity);
  if (result.kind !== "candles") throw new Error(`${fileName}: ${JSON.stringify(result)}`);
  return result.series;
}
