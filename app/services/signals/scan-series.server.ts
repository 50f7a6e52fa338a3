import type { Series } from "~/domain/candles/series";
import { sliceByTime } from "~/domain/candles/slice";
import { signalKey } from "~/domain/signals/chain/extend";
import { WAIT_FOR_CANDLES_MS } from "~/domain/signals/deadlines";
import { type OpenSignal, unpricedOutcome } from "~/domain/signals/follow";
import { NOTHING_SCANNED, type Scan, scanSignals } from "~/domain/signals/scan";
import type { DueScan, ScanRow } from "./due-scans.server";

export interface SeriesScan extends Scan {
  due: DueScan;
  /** Whether its signals could have been issued as they came, rather than found in the past. */
  isWatched: boolean;
}

export function scanSeries(due: DueScan, series: Series, nowMs: number): SeriesScan {
  const { row, replaysPast, isFromFile } = due;
  if (replaysPast && row.firstLiveOpenMs === null) {
    return { ...scanSignals(row.symbol, series, NOTHING_SCANNED), due, isWatched: false };
  }

  const scan = closeLost(row, scanSignals(row.symbol, series, row.state), nowMs);
  // What was sealed stands. Only the history before the first live signal is told again.
  if (replaysPast && row.firstLiveOpenMs !== null) {
    const past = sliceByTime(series, { toMs: row.firstLiveOpenMs });
    scan.closed = [...scanSignals(row.symbol, past, NOTHING_SCANNED).closed, ...scan.closed];
  }
  return { ...scan, due, isWatched: !isFromFile };
}

/** The second time that a series is found overdue, the sealed signals left without candles close. */
function closeLost(row: ScanRow, scan: Scan, nowMs: number): Scan {
  if (row.timesOverdue < 2) return scan;
  const isLost = ({ signal }: OpenSignal): boolean =>
    signalKey(signal) in row.seals && signal.expiresAtMs + WAIT_FOR_CANDLES_MS <= nowMs;
  const { open, untilMs } = scan.state;
  const lost = open
    .filter(isLost)
    .map(({ signal }) => ({ signal, outcome: unpricedOutcome(signal) }));
  return {
    state: { untilMs, open: open.filter((signal) => !isLost(signal)) },
    issued: scan.issued,
    closed: [...scan.closed, ...lost],
  };
}
