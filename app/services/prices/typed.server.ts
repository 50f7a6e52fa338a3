import { and, desc, eq, lte, sql } from "drizzle-orm";
import * as z from "zod";
import { ENTRIES } from "~/copy/ledger/entries";
import { TYPED_PRICES } from "~/copy/ledger/prices";
import { MAX_GRID_ROWS, MAX_TYPED_PRICES } from "~/domain/ledger/limits";
import { wantedPrices } from "~/domain/portfolio/wanted-prices";
import { canBeWorthless } from "~/domain/prices/price-book";
import type { TypedPrice } from "~/domain/prices/price-data";
import { parseTypedNumber } from "~/domain/typed-number";
import { toWallClock } from "~/domain/wall-clock";
import { typedPrices } from "~db/schema/ledger";
import { guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { currencyField } from "../fields";
import { assetField, Problems, quantityField } from "../ledger/fields";
import { booksQuery, selectBooks, toOpenBooks } from "../ledger/open-books.server";
import { READ_BOOKS, WRITE_BOOKS } from "../ledger/portfolios.server";
import { commitToBooks } from "../ledger/refresh-books.server";
import { PAGE_SIZE, pageField, toPage } from "../paging";
import { hasFeature } from "../policy.server";
import { Refusal } from "../refusal";

const priceInput = z.object({
  asset: assetField,
  time: z.string(ENTRIES.badTime),
  price: quantityField.prefault(""),
  currency: currencyField,
});

/** The prices that a portfolio lacks, and those that the member has typed. */
export const browseTypedPrices = defineService({
  policy: READ_BOOKS,
  input: z.object({ portfolio: booksQuery.shape.portfolio, page: pageField }),
  async run(ctx, { page, ...query }) {
    const { db, actor, nowMs } = ctx;
    const { timeZone } = actor.preferences;
    const { asset, atMs, currency, price } = typedPrices;
    const [rows, ...booksRows] = await db.batch([
      db
        .select({ asset, atMs, currency, price })
        .from(typedPrices)
        .where(eq(typedPrices.userId, actor.id))
        .orderBy(desc(atMs), asset)
        .limit(PAGE_SIZE + 1)
        .offset((page - 1) * PAGE_SIZE),
      ...selectBooks(ctx, query),
    ]);
    const { portfolios, portfolio, snapshot, valuation } = await toOpenBooks(ctx, query, booksRows);
    return {
      ...toPage(rows, page),
      portfolios,
      portfolio,
      wanted: wantedPrices(snapshot, valuation).slice(0, MAX_GRID_ROWS),
      now: toWallClock(nowMs, timeZone),
      nowMs,
      canWrite: hasFeature(actor, "books"),
      timeZone,
    };
  },
});

export const typePrice = defineService({
  policy: WRITE_BOOKS,
  input: priceInput,
  async run(ctx, input) {
    const problems = new Problems(ctx);
    const price = toTypedPrice(input, "price", problems);
    problems.refuseAny();
    await storeTypedPrices(ctx, [price]);
  },
});

/** Skips the rows left blank. Messages come back under `price_<index>`. */
export const typePrices = defineService({
  policy: WRITE_BOOKS,
  input: z.object({ rows: z.array(priceInput).max(MAX_GRID_ROWS) }),
  explainInvalid: (fields) => new Refusal("invalid", fields.rows ?? TYPED_PRICES.nothingTyped),
  async run(ctx, { rows }) {
    const problems = new Problems(ctx);
    const prices = rows.flatMap((row, index) =>
      row.price ? [toTypedPrice(row, `price_${index}`, problems)] : [],
    );
    problems.refuseAny();
    if (prices.length === 0) throw new Refusal("invalid", TYPED_PRICES.nothingTyped);
    await storeTypedPrices(ctx, prices);
  },
});

export const deleteTypedPrice = defineService({
  policy: WRITE_BOOKS,
  input: z.object({ asset: z.string(ENTRIES.assetRequired), atMs: z.int(ENTRIES.badTime) }),
  run(ctx, { asset, atMs }) {
    const isNamed = and(
      eq(typedPrices.userId, ctx.actor.id),
      eq(typedPrices.asset, asset),
      eq(typedPrices.atMs, atMs),
    );
    return commitToBooks(ctx, [ctx.db.delete(typedPrices).where(isNamed)]);
  },
});

function toTypedPrice(
  { asset, time, price, currency }: z.output<typeof priceInput>,
  priceKey: string,
  problems: Problems,
): TypedPrice {
  if (asset === currency) problems.add(priceKey, TYPED_PRICES.ownCurrency);
  const atMs = problems.time("time", time);
  if (parseTypedNumber(price) !== 0) {
    return { asset, atMs, currency, price: problems.quantity(priceKey, price) };
  }
  if (!canBeWorthless(asset)) problems.add(priceKey, TYPED_PRICES.neverZero(asset));
  return { asset, atMs, currency, price: "0" };
}

function storeTypedPrices(ctx: Context<Member>, prices: TypedPrice[]): Promise<void> {
  const { db, actor } = ctx;
  return commitToBooks(ctx, [
    db
      .insert(typedPrices)
      .values(prices.map((price) => ({ userId: actor.id, ...price })))
      .onConflictDoUpdate({
        target: [typedPrices.userId, typedPrices.asset, typedPrices.atMs],
        set: { price: sql`excluded.price`, currency: sql`excluded.currency`, importId: null },
      }),
    guardPriceLimit(ctx),
  ]);
}

/** Comes after the prices that it counts. */
export function guardPriceLimit(ctx: Context<Member>): Write {
  const owned = ctx.db.$count(typedPrices, eq(typedPrices.userId, ctx.actor.id));
  const full = new Refusal("conflict", TYPED_PRICES.full(MAX_TYPED_PRICES));
  return guard(ctx, lte(owned, MAX_TYPED_PRICES), full);
}
