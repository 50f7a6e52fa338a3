import * as z from "zod";
import { EXPORT_HEADER, exportCells } from "~/domain/imports/write-export";
import { compareEntries } from "~/domain/ledger/order";
import { defineService } from "../define.server";
import { chosenPortfolioId } from "../ledger/open-books.server";
import { pickPortfolio, READ_BOOKS, selectPortfolios } from "../ledger/portfolios.server";
import { readEntries, selectEntries } from "../ledger/read-entries.server";

/** A portfolio's entries in our own layout, header first. */
export const exportEntries = defineService({
  policy: READ_BOOKS,
  input: z.object({ portfolio: z.string().optional() }),
  async run(ctx, { portfolio }): Promise<(readonly string[])[]> {
    const { db, actor } = ctx;
    const scope = { userId: actor.id, portfolioId: chosenPortfolioId(ctx, { portfolio }) };
    const [owned, firstSlice] = await db.batch([selectPortfolios(ctx), selectEntries(db, scope)]);
    const { id } = pickPortfolio(owned, portfolio);
    const entries = await readEntries(db, { ...scope, portfolioId: id }, firstSlice);
    return [EXPORT_HEADER, ...entries.sort(compareEntries).map(exportCells)];
  },
});
