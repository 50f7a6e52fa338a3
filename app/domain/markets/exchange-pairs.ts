import { type Market, parseSymbol } from "./symbol";

export type Exchange = "binance" | "kraken";

const KRAKEN_TICKERS: ReadonlyMap<string, string> = new Map([
  ["XBT", "BTC"],
  ["XDG", "DOGE"],
]);

/** Tried in order, so a quote comes before any that it ends with (FDUSD before USD). */
const QUOTES: Readonly<Record<Exchange, readonly string[]>> = {
  binance: "USDT USDC FDUSD BUSD TUSD DAI EUR GBP TRY BRL AUD JPY BTC ETH BNB USD".split(" "),
  kraken: "USDT USDC PYUSD DAI USD EUR GBP CHF CAD AUD JPY XBT BTC ETH".split(" "),
};

/** Splits a pair as the exchange writes it, without a separator: `XBTUSD`, `ETHUSDT`. */
export function parseExchangePair(exchange: Exchange, text: string): Market | null {
  const pair = text.toUpperCase();
  const quote = QUOTES[exchange].find((candidate) => pair.endsWith(candidate));
  if (!quote) return null;
  const tickers = [pair.slice(0, -quote.length), quote];
  const usual = exchange === "kraken" ? tickers.map((t) => KRAKEN_TICKERS.get(t) ?? t) : tickers;
  return parseSymbol(usual.join("-"));
}

/** Reads the `wsname` of Kraken's list of pairs, such as `XBT/USD`. */
export function parseKrakenName(wsname: string): Market | null {
  const tickers = wsname.split("/").map((ticker) => KRAKEN_TICKERS.get(ticker) ?? ticker);
  return parseSymbol(tickers.join("-"));
}
