import type { HistorySource } from "./file-name";
import type { Field } from "./problem";

export type Layout<Value extends Field = Field> = {
  /** The numeric columns, which follow the time in a file without a header. */
  values: readonly Value[];
  /** The header to suggest when none is found. */
  header: string;
  /** How many cells a row has, for a layout that may come without a header. */
  headerlessWidth?: number;
};

export type CandleField = Exclude<Field, "time" | "rate">;

const CANDLES: Layout<CandleField> = {
  values: ["open", "high", "low", "close", "volume"],
  header: "time,open,high,low,close,volume",
};

export const CANDLE_LAYOUTS: Readonly<Record<HistorySource, Layout<CandleField>>> = {
  csv: CANDLES,
  // Then the number of trades.
  kraken: { ...CANDLES, headerlessWidth: 7 },
  // Then close time, quote volume, trades, two taker volumes and an unused column.
  binance: { ...CANDLES, headerlessWidth: 12 },
};

export const RATE_LAYOUT: Layout<"rate"> = { values: ["rate"], header: "date,usd_per_eur" };

/** In lower case, letters only; the most specific first. */
export const HEADER_NAMES: Readonly<Record<Field, readonly string[]>> = {
  time: ["opentime", "timestamp", "datetime", "time", "date", "timeutc", "dateutc"],
  open: ["open", "ouverture"],
  high: ["high", "plushaut", "haut"],
  low: ["low", "plusbas", "bas"],
  close: ["close", "clôture", "cloture"],
  volume: ["volume", "vol"],
  rate: ["usdpereur", "usd", "taux"],
};
