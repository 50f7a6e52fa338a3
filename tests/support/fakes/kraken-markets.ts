import { FakeKraken, krakenError } from "./kraken";
import type { Tape } from "./tape";

const OLD_NAMES: Record<string, [string, string]> = {
  "BTC-USD": ["XXBTZUSD", "XBT/USD"],
  "DOGE-USD": ["XDGUSD", "XDG/USD"],
};

function namesOf(symbol: string): [key: string, wsname: string] {
  return OLD_NAMES[symbol] ?? [symbol.replace("-", ""), symbol.replace("-", "/")];
}

/** Kraken's pairs, tickers and candles. `symbols` is most traded first, and may be changed. */
export class FakeKrakenMarkets extends FakeKraken {
  constructor(
    private readonly tape: Tape,
    public symbols: string[],
  ) {
    super();
    this.on("Time", () => ({ unixtime: Math.floor(tape.now() / 1000) }));
    this.on("AssetPairs", () => this.#byPair((wsname) => ({ wsname, status: "online" })));
    this.on("Ticker", () =>
      this.#byPair((_wsname, rank) => {
        const price = ["0", "100.0"];
        return { v: ["0", String(10_000 - rank)], p: price, h: price, l: price };
      }),
    );
    this.on("OHLC", (query) => this.#candles(query));
  }

  #byPair(describe: (wsname: string, rank: number) => object): object {
    const entries = this.symbols.map(namesOf).map(([key, name], i) => [key, describe(name, i)]);
    return Object.fromEntries(entries.sort());
  }

  /** The latest 720 at most, of which the last is still in progress. */
  #candles(query: URLSearchParams): unknown {
    const symbol = this.symbols.find((candidate) => namesOf(candidate)[0] === query.get("pair"));
    if (!symbol) return krakenError("EQuery:Unknown asset pair");
    const stepMs = Number(query.get("interval")) * 60_000;
    const fromMs = Math.max(Number(query.get("since")) * 1000, this.tape.now() - 720 * stepMs + 1);
    const rows = this.tape.candles(symbol, stepMs, fromMs).map((candle) => {
      const { openTimeMs, open, high, low, close, volume } = candle;
      return [openTimeMs / 1000, ...[open, high, low, close, close, volume].map(String), 12];
    });
    return { [namesOf(symbol)[0]]: rows, last: rows.at(-2)?.[0] };
  }
}
