import { TIMEFRAME_MS, type Timeframe } from "../candles/timeframe";

export interface TableSize {
  name: string;
  rows: number;
  /** `rows` is then an upper bound: the table was too large to count. */
  isEstimate: boolean;
  /** With its indexes. Null where the database does not tell. */
  bytes: number | null;
}

export interface Coverage {
  symbol: string;
  timeframe: Timeframe;
  fromMs: number;
  /** The close of its last candle. */
  toMs: number;
  candles: number;
}

export interface Measurements {
  database: { totalBytes: number | null; tables: TableSize[]; series: Coverage[] };
  usage: { members: number };
  purge: Record<string, never>;
}

export function missingCandles({ timeframe, fromMs, toMs, candles }: Coverage): number {
  return Math.round((toMs - fromMs) / TIMEFRAME_MS[timeframe]) - candles;
}
