import { and, eq, isNotNull } from "drizzle-orm";
import { type Series, seriesLength } from "~/domain/candles/series";
import { candleOpenMs } from "~/domain/candles/timeframe";
import { DAY_MS } from "~/domain/durations";
import { toIsoDay } from "~/domain/iso-time";
import type { Config } from "~/platform/config";
import { getEuroRates } from "~/platform/ecb.server";
import { getCoinbaseCandles } from "~/platform/exchanges/coinbase.server";
import { getKraken } from "~/platform/exchanges/kraken.server";
import { candlesCall } from "~/platform/exchanges/kraken-markets.server";
import { fetchFearGreed } from "~/platform/feeds/fear-greed.server";
import { fetchHashtag } from "~/platform/feeds/mastodon.server";
import { fetchFeed } from "~/platform/feeds/rss.server";
import type { Database } from "~db/client";
import { intelSources } from "~db/schema/intel";
import type { Check } from "./checks";

/** The keyless sources of a live site. */
export async function sourceChecks(config: Config, db: Database): Promise<Check[]> {
  const toMs = candleOpenMs("1h", Date.now());
  const fromMs = toMs - DAY_MS;
  const page = { symbol: "BTC-USD", timeframe: "1h", fromMs, toMs } as const;
  return [
    {
      name: "Kraken",
      run: () => getKraken(config, candlesCall("XXBTZUSD", "1h", fromMs)).then(lastClose),
    },
    { name: "Coinbase", run: () => getCoinbaseCandles(config, page).then(lastClose) },
    { name: "ECB", run: () => lastRate(config) },
    {
      name: "Mastodon",
      run: async () => `${(await fetchHashtag(config, "bitcoin")).days.length} days of #bitcoin`,
    },
    { name: "Fear & Greed", run: async () => `${(await fetchFearGreed(config)).length} days` },
    ...(await feedChecks(config, db)),
  ];
}

/** The feeds that the admin has left on. A database that cannot list them has its own line. */
async function feedChecks(config: Config, db: Database): Promise<Check[]> {
  const feeds = await db
    .select({ name: intelSources.name, url: intelSources.url })
    .from(intelSources)
    .where(and(eq(intelSources.isEnabled, true), isNotNull(intelSources.url)))
    .catch(() => []);
  return feeds.map(({ name, url }) => ({
    name: `Feed ${name}`,
    async run() {
      const { entries } = await fetchFeed(config, url ?? "", { etag: null, lastModified: null });
      return `${entries.length} entries`;
    },
  }));
}

function lastClose(series: Series | null): string {
  if (!series || seriesLength(series) === 0) throw new Error("No recent candle of BTC-USD");
  return `BTC-USD closed at ${series.close.at(-1)}`;
}

async function lastRate(config: Config): Promise<string> {
  const rates = await getEuroRates(config, "recent");
  const { dayMs, usdPerEur } = rates.reduce((a, b) => (b.dayMs > a.dayMs ? b : a));
  return `1 EUR = ${usdPerEur} USD on ${toIsoDay(dayMs)}`;
}
