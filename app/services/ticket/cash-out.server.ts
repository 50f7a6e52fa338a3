import * as z from "zod";
import { CASH_OUT } from "~/copy/ticket/messages";
import { Decimal, toText } from "~/domain/ledger/decimal";
import { parisYear } from "~/domain/paris";
import {
  CLOSE_REACH_MS,
  createPriceBook,
  type Price,
  type PriceBook,
} from "~/domain/prices/price-book";
import { withoutSimulation } from "~/domain/prices/price-data";
import { toCents } from "~/domain/tax/figure";
import { replayUntil } from "~/domain/tax/replay";
import { toSaleTax } from "~/domain/tax/sale-tax";
import { cashOut } from "~/domain/ticket/cash-out";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { WRITE_BOOKS } from "../ledger/portfolios.server";
import { selectTaxBooks, toTaxBooks } from "../tax/books.server";
import { saveHabits, selectHabits, toHabits } from "./habits.server";
import { roundPrice } from "./market.server";
import { PLAN_TRADES } from "./size-position.server";
import { feeField, positiveField, tickerField } from "./ticket-input";

const cashOutInput = z.object({
  asset: tickerField,
  amount: positiveField.describe("The euros to keep, after the fee and the tax."),
  price: positiveField.optional().describe("In euros. By default, the last real price."),
  feePercent: feeField,
});

/** Checks the form, and remembers its fee. */
export const acceptCashOut = defineService({
  policy: WRITE_BOOKS,
  input: cashOutInput,
  run: (ctx, { feePercent }) => commit(ctx, [saveHabits(ctx, { feePercent })]),
});

/** How much to sell to keep a sum, across all portfolios. `sale` is null until all is known. */
export const planCashOut = defineService({
  policy: PLAN_TRADES,
  input: cashOutInput.partial(),
  async run(ctx, input) {
    const { db, nowMs } = ctx;
    const [habits, ...rows] = await db.batch([selectHabits(ctx), ...selectTaxBooks(ctx)]);
    const books = await toTaxBooks(ctx, rows);
    const position = replayUntil(parisYear(nowMs), books);
    const prices = createPriceBook(withoutSimulation(books.prices));
    const held = [...position.holdings]
      .filter(([, quantity]) => quantity.gt(0))
      .map(([asset]) => asset)
      .sort();

    const { asset, amount, feePercent = toHabits(habits).feePercent } = input;
    const { isSimulated } = books.prices;
    const page = { held, isSimulated, form: { ...input, feePercent }, sale: null, problem: null };
    if (asset === undefined || amount === undefined) return page;
    if (!held.includes(asset)) return { ...page, problem: CASH_OUT.notHeld(asset) };
    const last = input.price ? null : recentPrice(prices, asset, nowMs);
    const price = last ? roundPrice(last.value.toNumber()) : input.price;
    if (!price) return { ...page, problem: CASH_OUT.noPrice(asset) };

    const feeRate = Decimal.div(feePercent, 100);
    const offer = { asset, timeMs: nowMs, price: new Decimal(price), feeRate };
    const { status, quantity, effect } = cashOut(position, offer, new Decimal(amount));
    const sale = {
      asset,
      price,
      pricedAtMs: last?.atMs ?? null,
      status,
      quantity: toText(quantity),
      amount: toCents(effect.column[213]),
      fee: toCents(effect.column[214]),
      tax: toSaleTax(position, effect),
    };
    return { ...page, sale };
  },
});

export type CashOutView = Awaited<ReturnType<typeof planCashOut>>;

function recentPrice(prices: PriceBook, asset: string, nowMs: number): Price | null {
  const last = prices.latest(asset, nowMs, "EUR");
  return last && nowMs - last.atMs <= CLOSE_REACH_MS ? last : null;
}
