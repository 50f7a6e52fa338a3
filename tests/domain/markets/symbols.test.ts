import { expect, it } from "vitest";
import { assetName } from "~/domain/markets/assets";
import { parseExchangePair } from "~/domain/markets/exchange-pairs";
import { parseSymbol } from "~/domain/markets/symbol";

it("reads a symbol in any case", () => {
  expect(parseSymbol(" 1inch-usdt ")).toEqual({
    symbol: "1INCH-USDT",
    base: "1INCH",
    quote: "USDT",
  });
});

it.each(["", "BTC", "BTC-", "BTC/USDT", "BTC-BTC", "A-B-C", "<b>-USDT"])("refuses %j", (text) => {
  expect(parseSymbol(text)).toBeNull();
});

it.each([
  ["kraken", "XBTUSD", "BTC-USD"],
  ["kraken", "XDGXBT", "DOGE-BTC"],
  ["kraken", "DOTUSD", "DOT-USD"],
  ["kraken", "ARBUSD", "ARB-USD"],
  ["kraken", "USDTEUR", "USDT-EUR"],
  ["binance", "BTCFDUSD", "BTC-FDUSD"],
  ["binance", "BNBUSDT", "BNB-USDT"],
  ["binance", "BTCXYZ", undefined],
])("splits %s's %s", (exchange, pair, symbol) => {
  expect(parseExchangePair(exchange, pair)?.symbol).toBe(symbol);
});

it("names an asset, or falls back on its ticker", () => {
  expect(["BTC", "NEW", "constructor"].map(assetName)).toEqual(["Bitcoin", "NEW", "constructor"]);
});
