import { chunkSpanMs, chunkStartMs } from "../candles/chunks";
import { type Series, seriesLength } from "../candles/series";
import { indexAtOrAfter, sliceByTime } from "../candles/slice";
import { TIMEFRAME_MS, type Timeframe } from "../candles/timeframe";
import { STRATEGIES, type StrategyId } from "../strategies/catalogue";
import { createLines } from "../strategies/lines";
import type { Strategy } from "../strategies/rules";
import { follow, type OpenSignal, startFollowing } from "./follow";
import { signalIssuer } from "./issue";
import type { Outcome, Signal } from "./signal";

/** Where the scan of one market and timeframe stands. Plain JSON. */
export type ScanState = {
  /** Candles that open before this have been scanned. */
  untilMs: number;
  /** At most one for each strategy. */
  open: OpenSignal[];
};

export type Scan = {
  state: ScanState;
  issued: Signal[];
  /** Of signals issued by this scan or an earlier one. */
  closed: { signal: Signal; outcome: Outcome }[];
};

export const NOTHING_SCANNED: ScanState = { untilMs: 0, open: [] };

const WARM_UP_CHUNKS = 2;

/**
 * The first candle that a scan resuming at `untilMs` needs. Averages remember where they started,
 * so that start depends on the candle's date alone: 512 to 767 periods earlier, on the grid of the
 * chunks. A replay and a scan candle by candle then agree to the last bit, at a bounded cost.
 */
export function warmUpStartMs(timeframe: Timeframe, untilMs: number): number {
  return chunkStartMs(timeframe, untilMs) - WARM_UP_CHUNKS * chunkSpanMs(timeframe);
}

/** Runs the strategies over the candles that `from` has not seen. */
export function scanSignals(symbol: string, series: Series, from: ScanState): Scan {
  const { timeframe } = series;
  const scan: Scan = { state: from, issued: [], closed: [] };
  for (;;) {
    const nextMs = series.openTimeMs[indexAtOrAfter(series, scan.state.untilMs)];
    if (nextMs === undefined) return scan;
    const fromMs = warmUpStartMs(timeframe, nextMs);
    const toMs = chunkStartMs(timeframe, nextMs) + chunkSpanMs(timeframe);
    scanWindow(symbol, sliceByTime(series, { fromMs, toMs }), scan);
  }
}

function scanWindow(symbol: string, window: Series, scan: Scan): void {
  const lines = createLines(window);
  const start = indexAtOrAfter(window, scan.state.untilMs);
  const length = seriesLength(window);

  function advance(strategy: Strategy<StrategyId>): OpenSignal | undefined {
    const isActive = strategy.timeframes.includes(window.timeframe);
    const issueAt = isActive ? signalIssuer(symbol, strategy, window, lines) : null;
    let open = scan.state.open.find(
      ({ signal }) => signal.strategy === strategy.id && signal.version === strategy.version,
    );
    for (let i = start; i < length && (open || issueAt); i++) {
      if (open) {
        const next = follow(open, window, i);
        if ("status" in next) scan.closed.push({ signal: open.signal, outcome: next });
        open = "status" in next ? undefined : next;
      }
      const signal = open ? null : issueAt?.(i);
      if (!signal) continue;
      scan.issued.push(signal);
      open = startFollowing(signal);
    }
    return open;
  }

  const open = STRATEGIES.flatMap((strategy) => advance(strategy) ?? []);
  const untilMs = (window.openTimeMs[length - 1] as number) + TIMEFRAME_MS[window.timeframe];
  scan.state = { untilMs, open };
}
