import { and, eq, inArray, sql } from "drizzle-orm";
import { BACKTESTS } from "~/copy/backtests/messages";
import { BACKTEST_LIMITS, type BacktestSpec, slotCount } from "~/domain/backtests/spec";
import { TIMEFRAME_MS } from "~/domain/candles/timeframe";
import { priceKindOf } from "~/domain/markets/sources";
import type { Database } from "~db/client";
import { marketSeries, markets } from "~db/schema/markets";
import { Refusal } from "../refusal";
import type { BacktestInput } from "./backtest-input";

/** Settles the markets and the period against what is stored, so that later candles change nothing. */
export async function resolveSpec(
  db: Database,
  input: Omit<BacktestInput, "name">,
): Promise<{ spec: BacktestSpec; isSimulated: boolean }> {
  const { market, markets: several, timeframe, capital, from, to, ...recipe } = input;
  const field = market === undefined ? "markets" : "market";
  if (market !== undefined && several) throw Refusal.ofField(field, BACKTESTS.marketOrMarkets);
  const symbols = market === undefined ? [...new Set(several)] : [market];
  if (symbols.length === 0) throw Refusal.ofField(field, BACKTESTS.chooseMarket);

  const stepMs = TIMEFRAME_MS[timeframe];
  const onGrid = (timeMs: number): number => Math.ceil(timeMs / stepMs) * stepMs;
  const [askedFromMs, askedToMs] = [onGrid(from ?? -Infinity), onGrid(to ?? Infinity)];
  if (askedFromMs >= askedToMs) throw Refusal.ofField("from", BACKTESTS.reversedPeriod);

  const rows = await db
    .select({
      symbol: markets.symbol,
      quote: markets.quote,
      source: marketSeries.source,
      firstMs: marketSeries.firstOpenMs,
      endMs: sql<number>`${marketSeries.analysis} ->> 'asOfMs'`,
    })
    .from(marketSeries)
    .innerJoin(markets, eq(markets.symbol, marketSeries.symbol))
    .where(and(inArray(marketSeries.symbol, symbols), eq(marketSeries.timeframe, timeframe)));

  for (const symbol of symbols) {
    const row = rows.find((each) => each.symbol === symbol);
    if (!row) throw Refusal.ofField(field, BACKTESTS.noSeries(symbol, timeframe));
    if (row.firstMs >= askedToMs || row.endMs <= askedFromMs) {
      throw Refusal.ofField("from", BACKTESTS.outsideHistory(symbol, row.firstMs, row.endMs));
    }
  }
  const [quote = "", otherQuote] = new Set(rows.map((row) => row.quote));
  if (otherQuote) throw Refusal.ofField(field, BACKTESTS.mixedQuotes);

  const fromMs = Math.max(askedFromMs, Math.min(...rows.map(({ firstMs }) => firstMs)));
  const toMs = Math.min(askedToMs, Math.max(...rows.map(({ endMs }) => endMs)));
  const spec = { recipe, symbols, timeframe, capital, quote, fromMs, toMs };
  if (slotCount(spec) > BACKTEST_LIMITS.candles) throw Refusal.ofField("from", BACKTESTS.tooLong);
  return { spec, isSimulated: rows.some(({ source }) => priceKindOf(source) === "simulated") };
}
