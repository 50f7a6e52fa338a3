import { IN_TIMEFRAME, of } from "~/copy/agent/phrases";
import { SOURCE_NAMES } from "~/copy/markets";
import type { Currency } from "~/domain/accounts/preferences";
import type { Chart } from "~/domain/agent/answer";
import { DATE, type Evidence, type Unit } from "~/domain/agent/fact";
import type { Cite, FactBook } from "~/domain/agent/fact-book";
import type { Series } from "~/domain/candles/series";
import { TIMEFRAME_MS, type Timeframe } from "~/domain/candles/timeframe";
import { assetName } from "~/domain/markets/assets";
import { currencyOfQuote } from "~/domain/markets/conversion";
import type { Context, Member } from "../../context.server";
import { listMarkets } from "../../markets/list.server";
import type { Quote } from "../../markets/quotes.server";
import { readMarket, type Study } from "../../markets/read-market.server";
import { Refusal } from "../../refusal";

const CHART_POINTS = 60;

/** An asset's most traded market, among those quoted in euros or dollars if it has any. */
export function mainMarkets<Q extends Quote>(quotes: readonly Q[]): Q[] {
  const rank = ({ quote }: Q): number => Number(currencyOfQuote(quote) !== undefined);
  return quotes
    .toSorted((a, b) => rank(b) - rank(a) || b.asOfMs - a.asOfMs || b.turnover24h - a.turnover24h)
    .filter(({ base }, index, all) => all.findIndex((other) => other.base === base) === index);
}

/** Its `conversion` is into `currency`, by default the member's. */
export async function findMarket(
  ctx: Context<Member>,
  asset: string,
  currency: Currency = ctx.actor.preferences.currency,
): Promise<Quote> {
  const actor = { ...ctx.actor, preferences: { ...ctx.actor.preferences, currency } };
  const quotes = await listMarkets({ ...ctx, actor }, {});
  const [market] = mainMarkets(quotes.filter(({ base }) => base === asset));
  if (market) return market;
  throw new Refusal(
    "not_found",
    `Je n'ai aucun cours pour « ${assetName(asset)} » : ce n'est pas un marché que Vigie suit. S'il s'agit d'une crypto, essayez son symbole, comme BTC ou ETH.`,
  );
}

/** What one unit of the market's quote is worth in the currency of its `conversion`. */
export function rateOf({ conversion, price }: Quote): number {
  if (conversion.price !== null) return conversion.price / price;
  throw new Refusal("unavailable", "Il me manque un taux de change récent pour convertir ce prix.");
}

export function marketPath({ symbol }: { symbol: string }, timeframe?: Timeframe): string {
  return `/dashboard/markets/${symbol}${timeframe ? `?timeframe=${timeframe}` : ""}`;
}

export function priceIn(symbol: string): Unit {
  return { kind: "price", symbol };
}

export function marketEvidence(market: Quote): Evidence {
  return {
    asset: market.base,
    timeMs: market.asOfMs,
    source: `${SOURCE_NAMES[market.source]}, clôture de ${market.symbol}`,
    isSimulated: market.source === "simulation",
    href: marketPath(market),
  };
}

export interface OpenStudy extends Study {
  market: Quote;
  cite: Cite;
  unit: Unit;
  href: string;
}

export async function openStudy(
  ctx: Context<Member>,
  { asset, timeframe }: { asset: string; timeframe: Timeframe },
  book: FactBook,
): Promise<OpenStudy> {
  const market = await findMarket(ctx, asset);
  const { study } = await readMarket(ctx, { symbol: market.symbol, timeframe });
  const candles = `bougies ${IN_TIMEFRAME[timeframe]}`;
  if (!study) throw new Refusal("not_found", `Je n'ai pas de ${candles} pour ${market.name}.`);
  const href = marketPath(market, timeframe);
  const cite = book.citing({
    asset,
    href,
    timeMs: study.analysis.asOfMs,
    source: `Calcul sur les ${candles} de ${market.symbol} (${SOURCE_NAMES[study.source]})`,
    isSimulated: study.source === "simulation",
  });
  return { ...study, market, cite, href, unit: priceIn(market.quote) };
}

export function warnIfStale(isStale: boolean, asOfMs: number, cite: Cite): string | false {
  return (
    isStale && `Attention, ces données s'arrêtent au ${cite("Dernière clôture", asOfMs, DATE)}.`
  );
}

/** The last `count` values of a line, at their candles' closes, thinned for a small chart. */
export function toPoints(
  series: Series,
  line: Float64Array,
  count: number = CHART_POINTS,
): Chart["curves"][number]["points"] {
  const step = Math.ceil(Math.min(count, line.length) / CHART_POINTS);
  const first = Math.max(0, line.length - count);
  return Array.from(line).flatMap((value, index) => {
    const isKept = index === first || (index > first && (line.length - 1 - index) % step === 0);
    const timeMs = (series.openTimeMs[index] as number) + TIMEFRAME_MS[series.timeframe];
    return isKept && Number.isFinite(value)
      ? [{ timeMs, value: Number(value.toPrecision(6)) }]
      : [];
  });
}

export function priceChart(
  { market, series, unit }: OpenStudy,
  overlays: Chart["curves"] = [],
  count?: number,
): Chart {
  return {
    label: `Clôtures ${of(market.name)} ${IN_TIMEFRAME[series.timeframe]}`,
    unit,
    curves: [{ label: "Cours", points: toPoints(series, series.close, count) }, ...overlays],
  };
}
