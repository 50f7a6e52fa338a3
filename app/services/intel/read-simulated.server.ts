import { SIMULATED_OUTLET, tellStory } from "~/copy/intel/simulated-news";
import { unpackChunks } from "~/domain/candles/chunks";
import { seriesLength } from "~/domain/candles/series";
import { sliceByTime } from "~/domain/candles/slice";
import { TIMEFRAME_MS, type Timeframe } from "~/domain/candles/timeframe";
import { TRADE_ASSETS } from "~/domain/intel/large-trades";
import { HASHTAGS } from "~/domain/intel/mentions";
import type { NewsDraft } from "~/domain/intel/news";
import {
  DAYS_NEEDED,
  HOURS_NEEDED,
  type SimulatedMarket,
  type Story,
  simulateFearGreed,
  simulateMentions,
  simulateStories,
} from "~/domain/intel/simulate";
import { simulateTrades } from "~/domain/intel/simulate-trades";
import { SIMULATED_MARKETS } from "~/domain/simulation/profiles";
import type { Runtime } from "../context.server";
import { selectChunks } from "../markets/chunks.server";
import type { Reading } from "./readings";
import type { SourceRow } from "./sources.server";

const NEWS_ASSETS = ["BTC", "ETH", "SOL", "XRP", "DOGE", "BNB", "ADA", "LINK", "AVAX", "LTC"];

export async function* readSimulated(
  runtime: Runtime,
  { topic }: SourceRow,
): AsyncGenerator<Reading> {
  const { nowMs } = runtime;
  switch (topic) {
    case "news": {
      const markets = await readMarkets(runtime, NEWS_ASSETS);
      const stories = markets.flatMap((market) => simulateStories(market, nowMs));
      yield { topic, drafts: stories.map(toDraft) };
      return;
    }
    case "social":
      for (const market of await readMarkets(runtime, Object.keys(HASHTAGS))) {
        const days = simulateMentions(market, nowMs);
        yield { topic, mentions: { asset: market.asset, days, link: null, lastPostAtMs: null } };
      }
      return;
    case "trades":
      for (const { asset, profile } of await readMarkets(runtime, TRADE_ASSETS)) {
        yield {
          topic,
          trades: simulateTrades(profile, nowMs).map((trade) => ({ ...trade, asset })),
        };
      }
      return;
    case "fear-greed":
      for (const { series } of await readMarkets(runtime, ["BTC"], "1d", DAYS_NEEDED)) {
        yield { topic, days: simulateFearGreed(series) };
      }
  }
}

/** The latest stored candles of those of `assets` that this database simulates. */
async function readMarkets(
  { db, nowMs }: Runtime,
  assets: string[],
  timeframe: Timeframe = "1h",
  candles: number = HOURS_NEEDED,
): Promise<SimulatedMarket[]> {
  const range = { fromMs: nowMs - (candles + 1) * TIMEFRAME_MS[timeframe] };
  const markets: SimulatedMarket[] = [];
  for (const asset of assets) {
    const profile = SIMULATED_MARKETS.find(({ symbol }) => symbol === `${asset}-USDT`);
    if (!profile) continue;
    const chunks = await selectChunks(db, { symbol: profile.symbol, timeframe }, range);
    markets.push({ asset, profile, series: sliceByTime(unpackChunks(timeframe, chunks), range) });
  }
  return markets.filter(({ series }) => seriesLength(series) > 0);
}

function toDraft(story: Story): NewsDraft {
  const { asset, closedAtMs, publishedAtMs } = story;
  return {
    ...tellStory(story),
    identity: `simulation ${asset} ${closedAtMs}`,
    origin: "simulation",
    sourceName: SIMULATED_OUTLET,
    assets: [asset],
    publishedAtMs,
  };
}
