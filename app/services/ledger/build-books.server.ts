import { eq, sql } from "drizzle-orm";
import type { Currency } from "~/domain/accounts/preferences";
import { keepBooks } from "~/domain/books/keep-books";
import { type Books, emptyBooks } from "~/domain/books/snapshot";
import type { Entry } from "~/domain/ledger/entry";
import { settle } from "~/domain/ledger/settle";
import { createPriceBook } from "~/domain/prices/price-book";
import { type PriceData, withoutSimulation } from "~/domain/prices/price-data";
import { stampPrices } from "~/domain/prices/stamp";
import type { Query } from "~db/client";
import { books, portfolioBooks } from "~db/schema/ledger";
import { commitUnless, guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { selectPrices, toPriceData } from "../prices/load.server";
import { Refusal } from "../refusal";
import { selectPortfolios } from "./portfolios.server";
import { readEntries, selectEntries } from "./read-entries.server";

/** Raise it when the rules or the shape of the books change: stored ones are then built again. */
const BOOKS_VERSION = 2;
const MAX_ATTEMPTS = 3;
/** Always priced, for the comparison. */
const BENCHMARK = "BTC";

export type StoredBooks = typeof portfolioBooks.$inferSelect;
type Extent = Pick<StoredBooks, "assets" | "fromMs" | "toMs">;

export interface Built {
  rows: StoredBooks[];
  prices: PriceData;
}

export function selectRevision({ db, actor }: Context<Member>): Query<{ revision: number }[]> {
  return db.select({ revision: books.revision }).from(books).where(eq(books.userId, actor.id));
}

export function stampOf(prices: PriceData, { fromMs, toMs }: Extent): string {
  return `${BOOKS_VERSION}:${stampPrices(withoutSimulation(prices), fromMs, toMs)}`;
}

/**
 * Replays all of the member's entries, and stores the books of each portfolio in its own currency,
 * in the member's, which tickets use, and in `alsoIn`. A write that overtakes it makes it start again.
 */
export async function buildBooks(ctx: Context<Member>, alsoIn?: Currency): Promise<Built> {
  for (let attempt = 1; ; attempt++) {
    const built = await computeBooks(ctx, alsoIn);
    // What was read is then from just before that write, and the next reader will build again.
    if ((await storeBooks(ctx, built.rows)) || attempt === MAX_ATTEMPTS) return built;
  }
}

async function computeBooks(ctx: Context<Member>, alsoIn?: Currency): Promise<Built> {
  const { db, actor, nowMs } = ctx;
  const scope = { userId: actor.id };
  const [[state], portfolios, firstSlice] = await db.batch([
    selectRevision(ctx),
    selectPortfolios(ctx),
    selectEntries(db, scope),
  ]);
  const settlement = settle(await readEntries(db, scope, firstSlice));
  const extent = extentOf(settlement.entries, nowMs);
  const prices = toPriceData(await db.batch(selectPrices(db, { ...scope, ...extent })));

  // Costs never rest on a simulated price.
  const priceBook = createPriceBook(withoutSimulation(prices));
  const priceStamp = stampOf(prices, extent);
  const common = { ...scope, ...extent, revision: state?.revision ?? 0, priceStamp };
  const chosen = [...portfolios, actor.preferences].map(({ currency }) => currency);
  const currencies = new Set(alsoIn ? [...chosen, alsoIn] : chosen);
  const rows = [...currencies].flatMap((currency) => {
    const kept = keepBooks(settlement, priceBook, currency);
    return portfolios.map(({ id }): StoredBooks => {
      const { snapshot, days }: Books = kept.get(id) ?? emptyBooks();
      return { ...common, portfolioId: id, currency, snapshot, days: new Uint8Array(days.buffer) };
    });
  });
  return { rows, prices };
}

function extentOf(ordered: readonly Entry[], nowMs: number): Extent {
  const assets = new Set([BENCHMARK]);
  for (const { sent, received, fee } of ordered) {
    for (const amount of [sent, received, fee]) if (amount) assets.add(amount.asset);
  }
  const [fromMs, toMs] = [ordered[0]?.timeMs ?? nowMs, ordered.at(-1)?.timeMs ?? 0];
  return { assets: [...assets], fromMs, toMs };
}

/** False when the entries have changed since `rows` were computed. */
async function storeBooks(ctx: Context<Member>, rows: StoredBooks[]): Promise<boolean> {
  const { db, actor } = ctx;
  const revision = rows[0]?.revision ?? 0;
  const overtaken = new Refusal("conflict", "overtaken");
  const current = sql`coalesce((select revision from ${books} where user_id = ${actor.id}), 0)`;
  const writes: Write[] = [
    guard(ctx, sql`${current} = ${revision}`, overtaken),
    db.delete(portfolioBooks).where(eq(portfolioBooks.userId, actor.id)),
    ...rows.map((row) => db.insert(portfolioBooks).values(row)),
  ];
  return commitUnless(ctx, overtaken, writes);
}
