import { eq } from "drizzle-orm";
import type { Currency } from "~/domain/accounts/preferences";
import { convertPrice, type DatedRate } from "~/domain/markets/conversion";
import type { CandleSource } from "~/domain/markets/sources";
import { markets } from "~db/schema/markets";
import type { Context, Member } from "../context.server";
import { selectQuotes, toQuote } from "../markets/quotes.server";

const SHOWN_DIGITS = 7;

export type MarketRows = Awaited<ReturnType<typeof selectQuotes>>;

/** The market that a ticket watches. */
export interface TicketMarket {
  symbol: string;
  source: CandleSource;
  /** In the ticket's currency. */
  price: number;
  atMs: number;
  /** One unit of the market's quote, in the ticket's currency. */
  quoteValue: number;
  rate: DatedRate | null;
}

export function selectMarkets(
  ctx: Context<Member>,
  asset: string,
): ReturnType<typeof selectQuotes> {
  return selectQuotes(ctx, eq(markets.base, asset));
}

/** One that is quoted in `currency` if there is one, else one that can be converted to it. */
export function pickMarket(
  ctx: Context<Member>,
  rows: MarketRows,
  currency: Currency,
): TicketMarket | null {
  const usable = rows.flatMap((row): TicketMarket[] => {
    const { price: quoteValue } = convertPrice({ price: 1, quote: row.quote }, currency, row.rate);
    if (quoteValue === null) return [];
    const { symbol, source, lastTrade, price: close, asOfMs } = toQuote(ctx, row);
    const { price, atMs } = lastTrade ?? { price: close, atMs: asOfMs };
    const { rate } = row;
    return [{ symbol, source, atMs, quoteValue, rate, price: roundPrice(price * quoteValue) }];
  });
  return usable.find(({ quoteValue }) => quoteValue === 1) ?? usable[0] ?? null;
}

/** Sheds the tail that a conversion leaves. */
export function roundPrice(price: number): number {
  return Number(price.toPrecision(SHOWN_DIGITS));
}
