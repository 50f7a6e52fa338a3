import type { Currency } from "~/domain/accounts/preferences";
import { isCurrency } from "~/domain/ledger/currencies";
import type { TaxBooks } from "~/domain/tax/replay";
import { markets } from "~db/schema/markets";
import type { Context, Member } from "../context.server";
import { type OpenBooks, selectBooks, toOpenBooks } from "../ledger/open-books.server";
import { selectTaxBooks, toTaxBooks } from "../tax/books.server";
import { type Habits, selectHabits, toHabits } from "./habits.server";
import { pickMarket, selectMarkets, type TicketMarket } from "./market.server";

/** All that a ticket needs to know. */
export interface Desk {
  currency: Currency;
  habits: Habits;
  /** The coins that have a market, or that the portfolio holds. */
  assets: string[];
  market: TicketMarket | null;
  books: OpenBooks;
  taxBooks: TaxBooks | null;
}

interface DeskQuery {
  asset?: string;
  currency?: Currency;
  portfolio?: string;
}

/** One batch. The entries themselves are only read `withTax`. */
export async function openDesk(
  ctx: Context<Member>,
  { asset = "", currency = ctx.actor.preferences.currency, portfolio }: DeskQuery,
  { withTax }: { withTax: boolean },
): Promise<Desk> {
  const { db } = ctx;
  const query = { portfolio, currency };
  const own = [
    selectHabits(ctx),
    selectMarkets(ctx, asset),
    db.selectDistinct({ asset: markets.base }).from(markets),
    ...selectBooks(ctx, query),
  ] as const;
  const rows = await db.batch([...own, ...(withTax ? selectTaxBooks(ctx) : [])]);
  const [habits, marketRows, listed, ...bookRows] = rows.slice(0, own.length) as RowsOf<typeof own>;
  const taxRows = rows.slice(own.length) as RowsOf<ReturnType<typeof selectTaxBooks>>;

  const books = await toOpenBooks(ctx, query, bookRows);
  const tickers = [...listed, ...books.valuation.holdings].map((each) => each.asset);
  return {
    currency,
    books,
    habits: toHabits(habits),
    assets: [...new Set(tickers)].filter((ticker) => !isCurrency(ticker)).sort(),
    market: pickMarket(ctx, marketRows, currency),
    taxBooks: withTax ? await toTaxBooks(ctx, taxRows) : null,
  };
}

type RowsOf<Queries> = { -readonly [Index in keyof Queries]: Awaited<Queries[Index]> };
