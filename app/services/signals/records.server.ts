import type { Timeframe } from "~/domain/candles/timeframe";
import { ALL_STRATEGIES, type TrackRecord, trackRecord } from "~/domain/signals/record";
import { versionKey } from "~/domain/signals/signal";
import { STRATEGIES, type StrategyId } from "~/domain/strategies/catalogue";
import type { RecordRow } from "./ledger.server";

export interface StrategyRecord {
  id: StrategyId;
  version: number;
  timeframes: readonly Timeframe[];
  record: TrackRecord | null;
}

export interface Records {
  overall: TrackRecord | null;
  strategies: StrategyRecord[];
}

/** In the catalogue's order: a ranking would put luck first. */
export function toRecords(rows: readonly RecordRow[], origin: RecordRow["origin"]): Records {
  function recordOf(subject: string): TrackRecord | null {
    const row = rows.find((one) => one.origin === origin && one.subject === subject);
    return row ? trackRecord(row.tally) : null;
  }
  return {
    overall: recordOf(ALL_STRATEGIES),
    strategies: STRATEGIES.map(({ id, version, timeframes }) => ({
      id,
      version,
      timeframes,
      record: recordOf(versionKey({ strategy: id, version })),
    })),
  };
}
