import { and, eq, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { PARAMETERS } from "~/copy/api";
import { PORTFOLIOS } from "~/copy/ledger/portfolios";
import { CURRENCIES, type Currency } from "~/domain/accounts/preferences";
import { type Books, emptyBooks } from "~/domain/books/snapshot";
import { type Valuation, valueBooks } from "~/domain/portfolio/value";
import { createPriceBook, type PriceBook } from "~/domain/prices/price-book";
import type { Query } from "~db/client";
import { portfolioBooks } from "~db/schema/ledger";
import { userPortfolios } from "~db/schema/portfolios";
import type { Context, Member } from "../context.server";
import { type PriceRows, selectPrices, toPriceData } from "../prices/load.server";
import { buildBooks, type StoredBooks, selectRevision, stampOf } from "./build-books.server";
import { type Portfolio, pickPortfolio, selectPortfolios } from "./portfolios.server";

export const booksQuery = z.object({
  portfolio: z.string(PORTFOLIOS.unknown).optional().describe("The id of a portfolio."),
  currency: z
    .string(PARAMETERS.oneOf("currency", CURRENCIES))
    .toUpperCase()
    .pipe(z.enum(CURRENCIES, PARAMETERS.oneOf("currency", CURRENCIES)))
    .optional()
    .describe("USD or EUR. By default, the portfolio's own."),
});

export type BooksQuery = { portfolio?: string; currency?: Currency };

export interface OpenBooks extends Books {
  portfolios: Portfolio[];
  portfolio: Portfolio;
  /** Of the member's assets and of bitcoin, from their first entry on. */
  prices: PriceBook;
  valuation: Valuation;
}

type OwnRows = [Portfolio[], { revision: number }[], StoredBooks[]];
type BooksRows = [...OwnRows, ...PriceRows];
type Queries<Rows> = { [Index in keyof Rows]: Query<Rows[Index]> };

/** One round trip, whatever the number of entries, unless the stored books are behind. */
export async function openBooks(ctx: Context<Member>, query: BooksQuery): Promise<OpenBooks> {
  return toOpenBooks(ctx, query, await ctx.db.batch(selectBooks(ctx, query)));
}

/** Queries to spread at the end of a batch. Their rows go to `toOpenBooks`. */
export function selectBooks(ctx: Context<Member>, query: BooksQuery): Queries<BooksRows> {
  const { db, actor, nowMs } = ctx;
  const isChosen = isChosenBooks(ctx, query);
  const fromMs = sql`coalesce((select from_ms from ${portfolioBooks} where ${isChosen}), ${nowMs})`;
  return [
    selectPortfolios(ctx),
    selectRevision(ctx),
    db.select().from(portfolioBooks).where(isChosen),
    ...selectPrices(db, { userId: actor.id, assets: assetsOfBooks(ctx, query), fromMs }),
  ];
}

export async function toOpenBooks(
  ctx: Context<Member>,
  query: BooksQuery,
  [portfolios, [state], [found], ...priceRows]: BooksRows,
): Promise<OpenBooks> {
  const portfolio = pickPortfolio(portfolios, query.portfolio);
  const currency = query.currency ?? portfolio.currency;
  let [stored, data] = [found, toPriceData(priceRows)];

  const isCurrent =
    stored && stored.revision === state?.revision && stored.priceStamp === stampOf(data, stored);
  // Without a revision, nothing was ever written.
  if (state && !isCurrent) {
    const { rows, prices } = await buildBooks(ctx, currency);
    stored = rows.find((row) => row.portfolioId === portfolio.id && row.currency === currency);
    data = prices;
  }

  const books = stored ? toBooks(stored) : emptyBooks();
  const prices = createPriceBook(data, { keepsLastRate: true });
  const valuation = valueBooks(books.snapshot, prices, { currency, nowMs: ctx.nowMs });
  return { ...books, portfolios, portfolio, prices, valuation };
}

/** For a `WHERE`: the id of the portfolio that the query names, or of the default one. */
export function chosenPortfolioId(ctx: Context<Member>, query: BooksQuery): SQL {
  return ofChosenPortfolio(ctx, query, "id");
}

/** For `selectPrices`: the tickers of the member's entries, without a round trip to learn them. */
export function assetsOfBooks(ctx: Context<Member>, query: BooksQuery): SQL {
  const assets = sql`select assets from ${portfolioBooks} where ${isChosenBooks(ctx, query)}`;
  return sql`(select value from json_each((${assets})))`;
}

function isChosenBooks(ctx: Context<Member>, query: BooksQuery): SQL | undefined {
  return and(
    eq(portfolioBooks.userId, ctx.actor.id),
    eq(portfolioBooks.portfolioId, chosenPortfolioId(ctx, query)),
    eq(portfolioBooks.currency, query.currency ?? ofChosenPortfolio(ctx, query, "currency")),
  );
}

function ofChosenPortfolio(
  { actor }: Context<Member>,
  { portfolio }: BooksQuery,
  column: "id" | "currency",
): SQL {
  const { id, userId, isDefault } = userPortfolios;
  const isChosen = and(eq(userId, actor.id), portfolio ? eq(id, portfolio) : eq(isDefault, true));
  return sql`(select ${userPortfolios[column]} from ${userPortfolios} where ${isChosen})`;
}

function toBooks({ snapshot, days }: StoredBooks): Books {
  // Copied because a driver's buffer need not be aligned.
  return { snapshot, days: new Float32Array(days.slice().buffer) };
}
