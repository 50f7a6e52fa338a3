import { overDays } from "~/copy/agent/phrases";
import { CHANGE, DATE } from "~/domain/agent/fact";
import type { FactBook } from "~/domain/agent/fact-book";
import { indexAtOrAfter } from "~/domain/candles/slice";
import { TIMEFRAME_MS } from "~/domain/candles/timeframe";
import { DAY_MS } from "~/domain/durations";
import type { Context, Member } from "../../context.server";
import { findMarket, type OpenStudy, openStudy } from "./market.server";

/** Up to here the finest candles reach back, and agree with the changes that the lists show. */
const FINE_DAYS = 30;

export interface Period {
  study: OpenStudy;
  /** The closes from the start of the period to the last one. */
  closes: Float64Array;
  change: number;
  citedChange: string;
  /** « sur 7 jours », or since the first candle where the history is shorter. */
  span: string;
}

export async function openPeriod(
  ctx: Context<Member>,
  { asset, days }: { asset: string; days: number },
  book: FactBook,
): Promise<Period> {
  const timeframe = days > FINE_DAYS ? "1d" : (await findMarket(ctx, asset)).timeframe;
  const study = await openStudy(ctx, { asset, timeframe }, book);
  const { series, cite, analysis } = study;
  const fromMs = (series.openTimeMs.at(-1) as number) - days * DAY_MS;
  const first = indexAtOrAfter(series, fromMs);
  const closes = series.close.subarray(first);
  const change = analysis.close / (closes[0] as number) - 1;
  const startMs = series.openTimeMs[first] as number;
  const isWhole = startMs === fromMs;
  const start = (): string => cite("Début de la mesure", startMs + TIMEFRAME_MS[timeframe], DATE);
  return {
    study,
    closes,
    change,
    citedChange: cite(isWhole ? `Variation ${overDays(days)}` : "Variation", change, CHANGE),
    span: isWhole ? overDays(days) : `depuis le ${start()} (l'historique lu commence là)`,
  };
}
