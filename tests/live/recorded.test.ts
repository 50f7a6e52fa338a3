import { describe, expect, it } from "vitest";
import { toCandles } from "~/domain/candles/series";
import { chooseMarkets } from "~/domain/feeds/listing";
import { getCoinbaseCandles, getCoinbaseMarkets } from "~/platform/exchanges/coinbase.server";
import {
  ALL_PAIRS,
  ALL_TICKERS,
  candlesCall,
  toOffers,
} from "~/platform/exchanges/kraken-markets.server";
import { askKraken } from "~/services/providers/call.server";
import { hasSharedData, readSharedData } from "../support/shared-data";
import { HOUR, startWorld } from "./world";

const recorded = (file) => JSON.parse(String(readSharedData("api", file)));
const serve = (file) => () => Response.json(recorded(file));

async function krakenHours(result) {
  const { kraken, ctx } = await startWorld();
  kraken.on("OHLC", () => result);
  return toCandles(await askKraken(ctx, candlesCall("XBTUSD", "1h", undefined)));
}

describe("Kraken's rows", () => {
  const row = (hour, high = "12") => [hour * 3600, "10", high, "9", "11", "10.5", "2.5", 7];

  it("lose the unfinished one and any that is impossible", async () => {
    const hours = await krakenHours({ last: 3, XXBTZUSD: [row(1), row(2, "8"), row(3), row(4)] });
    const candle = { open: 10, high: 12, low: 9, close: 11, volume: 2.5 };
    expect(hours).toEqual([1, 3].map((hour) => ({ openTimeMs: hour * HOUR, ...candle })));
  });

  it.each([[row(1.5)], [row(1, "")], [row(1, "n/a")]])(
    "are refused when off the grid or unreadable (%#)",
    async (bad) => {
      const answer = krakenHours({ XXBTZUSD: [bad, row(2)] });
      await expect(answer).rejects.toMatchObject({ problem: "malformed" });
    },
  );
});

describe.skipIf(!hasSharedData)("recorded answers", () => {
  async function offers(pairs, tickers) {
    const { kraken, ctx } = await startWorld();
    kraken.on("AssetPairs", serve(pairs)).on("Ticker", serve(tickers));
    return toOffers(await askKraken(ctx, ALL_PAIRS), await askKraken(ctx, ALL_TICKERS));
  }

  it("give one dollar pair for each of Kraken's assets, under its usual ticker", async () => {
    const quoted = await offers("kraken/AssetPairs_old.json", "kraken/Ticker_old.json");
    const chosen = chooseMarkets(quoted, new Set());
    const pairs = Object.fromEntries(chosen.map(({ symbol, krakenPair }) => [symbol, krakenPair]));
    expect(pairs).toMatchObject({
      "BTC-USD": "XXBTZUSD",
      "XTZ-USD": "XTZUSD",
      "ZEC-USD": "XZECZUSD",
    });
    expect(Object.keys(pairs).filter((symbol) => !/^(?!USDT|DAI).+-USD$/.test(symbol))).toEqual([]);
  });

  it("give a pair's traded value over 24 hours", async () => {
    const [offer] = await offers(
      "kraken/AssetPairs_2025_excerpt.json",
      "kraken/Ticker_XBTUSDT_2025.json",
    );
    const day = { turnover: 163.28908096 * 105904.39279, high: 106613.1, low: 104711 };
    expect(offer).toMatchObject({ symbol: "BTC-USDT", isOpen: true, day });
  });

  // The recordings are of minutes: each is served as an hour.
  it.each([
    ["kraken/OHLC_old.json", { open: 3449.992, high: 3449.999, close: 3449.999, volume: 1.012 }],
    ["kraken/OHLC_XBTUSDT_1m_2025.json", { open: 106038.2, volume: 0 }],
  ])("give every committed candle of %s", async (file, first) => {
    const { result } = recorded(file);
    const rows = Object.values(result).find(Array.isArray) as number[][];
    for (const row of rows) row[0] *= 60;
    const hours = await krakenHours(result);
    expect(hours).toHaveLength(rows.length - 1);
    expect(hours[0]).toMatchObject(first);
  });

  it("give Coinbase's candle, whose low comes first, and its products", async () => {
    const { coinbase, ctx } = await startWorld();
    const fromMs = 1_710_327_600_000;
    coinbase.override = serve("coinbase/candles_BTC-USDT_1h_2024.json");
    const page = { symbol: "BTC-USDT", timeframe: "1h", fromMs, toMs: fromMs + HOUR } as const;
    const prices = { open: 73243.33, high: 73402.47, low: 73241.5, close: 73370.65 };
    expect(toCandles(await getCoinbaseCandles(ctx.config, page))).toMatchObject([prices]);

    coinbase.override = serve("coinbase/candles_old.json");
    await expect(getCoinbaseCandles(ctx.config, page)).rejects.toThrow("not 1h");
    coinbase.override = serve("coinbase/products_gdax.json");
    const markets = await getCoinbaseMarkets(ctx.config);
    expect(markets.map(({ symbol }) => symbol)).toContain("ETH-USD");
  });
});
