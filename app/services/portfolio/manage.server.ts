import { and, eq, lt, ne, notExists, type SQL } from "drizzle-orm";
import * as z from "zod";
import { PORTFOLIOS } from "~/copy/ledger/portfolios";
import { importDrafts } from "~db/schema/imports";
import { imports, ledgerEntries, portfolioBooks } from "~db/schema/ledger";
import { userPortfolios } from "~db/schema/portfolios";
import { riskLimits } from "~db/schema/risk";
import { commit, guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { checkboxField, currencyField, lineField } from "../fields";
import { eraseDrafts, eraseImports } from "../imports/erase.server";
import { booksQuery } from "../ledger/open-books.server";
import {
  guardOwnPortfolio,
  pickPortfolio,
  READ_BOOKS,
  selectPortfolios,
  WRITE_BOOKS,
} from "../ledger/portfolios.server";
import { commitToBooks } from "../ledger/refresh-books.server";
import { hasFeature, limitOf, limitReached, OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";

const portfolio = z.string(PORTFOLIOS.unknown);
const name = lineField(60).min(1, PORTFOLIOS.nameRequired).prefault("");

export const listPortfolios = defineService({
  policy: READ_BOOKS,
  input: z.object({}),
  run: async (ctx) => selectPortfolios(ctx),
});

export const browsePortfolios = defineService({
  policy: READ_BOOKS,
  input: booksQuery.pick({ portfolio: true }),
  async run(ctx, query) {
    const portfolios = await selectPortfolios(ctx);
    return {
      portfolios,
      portfolio: pickPortfolio(portfolios, query.portfolio),
      limit: limitOf(ctx.actor, "portfolios"),
      canWrite: hasFeature(ctx.actor, "books"),
    };
  },
});

export const createPortfolio = defineService({
  policy: WRITE_BOOKS,
  input: z.object({ name, currency: currencyField.default("USD") }),
  async run(ctx, input) {
    const { db, actor } = ctx;
    const id = crypto.randomUUID();
    const limit = limitOf(actor, "portfolios");
    const owned = db.$count(userPortfolios, eq(userPortfolios.userId, actor.id));
    await commitToBooks(ctx, [
      ...(limit === null ? [] : [guard(ctx, lt(owned, limit), limitReached("portfolios", limit))]),
      guardFreeName(ctx, id, input.name),
      db.insert(userPortfolios).values({ id, userId: actor.id, isDefault: false, ...input }),
    ]);
    return { id };
  },
});

export const renamePortfolio = defineService({
  policy: WRITE_BOOKS,
  input: z.object({ portfolio, name }),
  run: (ctx, input) =>
    commit(ctx, [
      guardOwnPortfolio(ctx, input.portfolio),
      guardFreeName(ctx, input.portfolio, input.name),
      ctx.db.update(userPortfolios).set({ name: input.name }).where(isOwn(ctx, input.portfolio)),
    ]),
});

/** A way of reading the books, so it needs no plan. */
export const setPortfolioCurrency = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ portfolio, currency: currencyField }),
  run: (ctx, { portfolio: id, ...change }) =>
    commitToBooks(ctx, [
      guardOwnPortfolio(ctx, id),
      ctx.db.update(userPortfolios).set(change).where(isOwn(ctx, id)),
    ]),
});

export const setDefaultPortfolio = defineService({
  policy: WRITE_BOOKS,
  input: z.object({ portfolio }),
  run(ctx, { portfolio: id }) {
    const { db, actor } = ctx;
    return commit(ctx, [
      guardOwnPortfolio(ctx, id),
      db
        .update(userPortfolios)
        .set({ isDefault: false })
        .where(eq(userPortfolios.userId, actor.id)),
      db.update(userPortfolios).set({ isDefault: true }).where(isOwn(ctx, id)),
    ]);
  },
});

export const deletePortfolio = defineService({
  policy: WRITE_BOOKS,
  input: z.object({ portfolio, confirmed: checkboxField }),
  run(ctx, { portfolio: id, confirmed }) {
    const { db, actor } = ctx;
    if (!confirmed) throw new Refusal("invalid", PORTFOLIOS.confirmDeletion);
    const isDefault = and(isOwn(ctx, id), eq(userPortfolios.isDefault, true));
    const keepsDefault = new Refusal("conflict", PORTFOLIOS.keepsDefault);
    return commitToBooks(ctx, [
      guardOwnPortfolio(ctx, id),
      guard(ctx, notExists(db.select().from(userPortfolios).where(isDefault)), keepsDefault),
      ...eraseImports(ctx, and(eq(imports.userId, actor.id), eq(imports.portfolioId, id))),
      ...eraseDrafts(ctx, and(eq(importDrafts.userId, actor.id), eq(importDrafts.portfolioId, id))),
      ...[ledgerEntries, portfolioBooks, riskLimits].map((table) =>
        db.delete(table).where(and(eq(table.userId, actor.id), eq(table.portfolioId, id))),
      ),
      db.delete(userPortfolios).where(isOwn(ctx, id)),
    ]);
  },
});

function isOwn({ actor }: Context<Member>, id: string): SQL | undefined {
  return and(eq(userPortfolios.id, id), eq(userPortfolios.userId, actor.id));
}

function guardFreeName(ctx: Context<Member>, id: string, wanted: string): Write {
  const isNamesake = and(
    eq(userPortfolios.userId, ctx.actor.id),
    ne(userPortfolios.id, id),
    eq(userPortfolios.name, wanted),
  );
  const taken = Refusal.ofField("name", PORTFOLIOS.nameTaken, "conflict");
  return guard(ctx, notExists(ctx.db.select().from(userPortfolios).where(isNamesake)), taken);
}
