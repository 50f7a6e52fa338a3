import { and, desc, eq, exists } from "drizzle-orm";
import { PORTFOLIOS } from "~/copy/ledger/portfolios";
import type { Currency } from "~/domain/accounts/preferences";
import type { Query } from "~db/client";
import { userPortfolios } from "~db/schema/portfolios";
import { guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { Refusal } from "../refusal";

export const READ_BOOKS = { role: "member", plan: "any", scope: "read" } as const;
export const WRITE_BOOKS = { role: "member", plan: "books", scope: "write" } as const;

export type Portfolio = { id: string; name: string; currency: Currency; isDefault: boolean };

/** The default one first. */
export function selectPortfolios({ db, actor }: Context<Member>): Query<Portfolio[]> {
  const { id, name, currency, isDefault, userId } = userPortfolios;
  return db
    .select({ id, name, currency, isDefault })
    .from(userPortfolios)
    .where(eq(userId, actor.id))
    .orderBy(desc(isDefault), name, id);
}

/** The one named, or else the default one. */
export function pickPortfolio(owned: Portfolio[], portfolioId: string | undefined): Portfolio {
  const found = portfolioId === undefined ? owned[0] : owned.find(({ id }) => id === portfolioId);
  if (!found) throw new Refusal("not_found", PORTFOLIOS.unknown);
  return found;
}

export function guardOwnPortfolio(ctx: Context<Member>, portfolioId: string): Write {
  const isOwn = and(eq(userPortfolios.id, portfolioId), eq(userPortfolios.userId, ctx.actor.id));
  const unknown = new Refusal("not_found", PORTFOLIOS.unknown);
  return guard(ctx, exists(ctx.db.select().from(userPortfolios).where(isOwn)), unknown);
}
