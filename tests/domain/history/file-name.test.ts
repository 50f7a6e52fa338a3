import { expect, it } from "vitest";
import { describeSkippedFile } from "~/copy/history";
import { identifyHistoryFile } from "~/domain/history/file-name";

it.each([
  ["data/BTC-USDT_1d.csv", "BTC-USDT", "1d", "csv"],
  ["C:\\data\\eth-eur_4H (1).CSV", "ETH-EUR", "4h", "csv"],
  ["XBTUSD_1440.csv", "BTC-USD", "1d", "kraken"],
  ["XDGEUR_60.csv", "DOGE-EUR", "1h", "kraken"],
  ["BTCUSDT-1h-2024-01.csv", "BTC-USDT", "1h", "binance"],
  ["1INCHUSDT-4h-2025-03-09.csv", "1INCH-USDT", "4h", "binance"],
])("recognises %s", (path, symbol, timeframe, source) => {
  expect(identifyHistoryFile(path)).toMatchObject({ market: { symbol }, timeframe, source });
});

it.each([
  ["XBTUSD_720.csv", "« 720m » n'est pas prise en charge"],
  ["BTCUSDT-1mo-2024-01.csv", "« 1mo » n'est pas prise en charge"],
  ["BTC-USDT_15m.csv", "« 15m » n'est pas prise en charge"],
  ["BTCXYZ_60.csv", "la paire « BTCXYZ » n'est pas reconnue"],
  ["BTCUSDT-1h-2024-01.zip", "décompressez-la"],
  ["notes.csv", "doit ressembler à BTC-USDT_1d.csv"],
])("says why it skips %s", (name, message) => {
  expect(describeSkippedFile(name, identifyHistoryFile(name))).toContain(message);
});
