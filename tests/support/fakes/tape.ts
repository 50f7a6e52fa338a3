import type { Candle } from "~/domain/candles/series";

const HOUR_MS = 3_600_000;

/** What traded, for the fake exchanges to serve: any market, at any time, without storage. */
export class Tape {
  /** The exchanges' clock. */
  now: () => number = Date.now;

  constructor(readonly firstTradeMs: number) {}

  /** Oldest first, both ends included, up to the candle in progress. */
  candles(symbol: string, stepMs: number, fromMs: number, toMs: number = this.now()): Candle[] {
    const first = Math.ceil(Math.max(fromMs, this.firstTradeMs) / stepMs);
    const last = Math.floor(Math.min(toMs, this.now()) / stepMs);
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) =>
      candle(symbol, (first + index) * stepMs, stepMs),
    );
  }
}

/** Whole numbers, so that a roll-up equals the exchange's own candle exactly. */
function candle(symbol: string, openTimeMs: number, stepMs: number): Candle {
  const level = 1000 + 10 * symbol.charCodeAt(0);
  const firstHour = openTimeMs / HOUR_MS;
  const prices = Array.from({ length: stepMs / HOUR_MS + 1 }, (_, hour) =>
    Math.round(level + 80 * Math.sin((firstHour + hour) / 37) + ((firstHour + hour) % 5)),
  );
  const [open, close] = [prices[0] as number, prices.at(-1) as number];
  const [high, low] = [Math.max(...prices) + 2, Math.min(...prices) - 2];
  return { openTimeMs, open, high, low, close, volume: (10 * stepMs) / HOUR_MS };
}
