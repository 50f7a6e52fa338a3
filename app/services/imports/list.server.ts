import { and, desc, eq, sql } from "drizzle-orm";
import * as z from "zod";
import { importDrafts } from "~db/schema/imports";
import { imports } from "~db/schema/ledger";
import { defineService } from "../define.server";
import { chosenPortfolioId } from "../ledger/open-books.server";
import { pickPortfolio, selectPortfolios } from "../ledger/portfolios.server";
import { PAGE_SIZE, pageField, toPage } from "../paging";
import { hasFeature, OWN_ACCOUNT } from "../policy.server";

/** A portfolio's waiting files, and a page of its imports, newest first. */
export const listImports = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ portfolio: z.string().optional(), page: pageField }),
  async run(ctx, input) {
    const { db, actor } = ctx;
    const portfolioId = chosenPortfolioId(ctx, input);
    const { id, fileName, format, rowCount } = importDrafts;
    const [portfolios, drafts, history] = await db.batch([
      selectPortfolios(ctx),
      db
        .select({ id, fileName, format, rowCount })
        .from(importDrafts)
        .where(and(eq(importDrafts.userId, actor.id), eq(importDrafts.portfolioId, portfolioId)))
        .orderBy(sql`rowid`),
      db
        .select()
        .from(imports)
        .where(
          and(
            eq(imports.userId, actor.id),
            eq(imports.portfolioId, portfolioId),
            eq(imports.status, "live"),
          ),
        )
        .orderBy(desc(sql`rowid`))
        .limit(PAGE_SIZE + 1)
        .offset((input.page - 1) * PAGE_SIZE),
    ]);
    return {
      portfolios,
      portfolio: pickPortfolio(portfolios, input.portfolio),
      drafts,
      history: toPage(history, input.page),
      canImport: hasFeature(actor, "books"),
      timeZone: actor.preferences.timeZone,
    };
  },
});
