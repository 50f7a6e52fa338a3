import { isTimeframe, TIMEFRAME_MS, TIMEFRAMES, type Timeframe } from "../candles/timeframe";
import { type Exchange, parseExchangePair } from "../markets/exchange-pairs";
import { type Market, parseSymbol } from "../markets/symbol";

/** `csv` is our own layout, which does not say where its prices come from. */
export type HistorySource = "csv" | Exchange;

export type CandleFile = {
  kind: "candles";
  market: Market;
  timeframe: Timeframe;
  source: HistorySource;
};

export type SkippedFile =
  | { kind: "skipped"; reason: "unknown-name" | "archive" }
  | { kind: "skipped"; reason: "unknown-pair"; pair: string }
  | { kind: "skipped"; reason: "unsupported-timeframe"; timeframe: string };

export type HistoryFile = CandleFile | { kind: "rates" } | SkippedFile;

const NAMES: readonly { source: HistorySource; pattern: RegExp }[] = [
  { source: "csv", pattern: /^([a-z0-9]+-[a-z0-9]+)_(\d+[a-z]+)$/ },
  { source: "kraken", pattern: /^([a-z0-9]+)_(\d+)$/ },
  { source: "binance", pattern: /^([a-z0-9]+)-(\d+[a-z]+)-\d{4}-\d\d(?:-\d\d)?$/ },
];

/** What a file holds, from its name alone, so that a useless one need not be opened. */
export function identifyHistoryFile(path: string): HistoryFile {
  const name = path.replace(/^.*[\\/]/, "").toLowerCase();
  if (/\.(zip|gz|7z)$/.test(name)) return { kind: "skipped", reason: "archive" };
  // Browsers add " (1)" to a second download.
  const stem = /^(.+?)(?: ?\(\d+\))?\.(?:csv|tsv|txt)$/.exec(name)?.[1] ?? "";
  if (stem === "eur-usd_ecb") return { kind: "rates" };
  for (const { source, pattern } of NAMES) {
    const [, pair, interval] = pattern.exec(stem) ?? [];
    if (pair && interval) return describe(source, pair.toUpperCase(), interval);
  }
  return { kind: "skipped", reason: "unknown-name" };
}

function describe(source: HistorySource, pair: string, interval: string): HistoryFile {
  const market = source === "csv" ? parseSymbol(pair) : parseExchangePair(source, pair);
  if (!market) return { kind: "skipped", reason: "unknown-pair", pair };
  const timeframe = source === "kraken" ? fromMinutes(Number(interval)) : interval;
  if (!isTimeframe(timeframe)) {
    return { kind: "skipped", reason: "unsupported-timeframe", timeframe };
  }
  return { kind: "candles", market, timeframe, source };
}

function fromMinutes(minutes: number): string {
  return TIMEFRAMES.find((name) => TIMEFRAME_MS[name] === minutes * 60_000) ?? `${minutes}m`;
}
