import * as z from "zod";
import { type ExportFile, exportFiles } from "~/domain/imports/export-files";
import { defineService } from "../define.server";
import { chosenPortfolioId } from "../ledger/open-books.server";
import { pickPortfolio, READ_BOOKS, selectPortfolios } from "../ledger/portfolios.server";
import { readEntries, selectEntries } from "../ledger/read-entries.server";
import { selectTypedPrices } from "../prices/load.server";

/** A portfolio's entries and typed prices, in our own layout. */
export const exportEntries = defineService({
  policy: READ_BOOKS,
  input: z.object({ portfolio: z.string().optional() }),
  async run(ctx, { portfolio }): Promise<Iterable<ExportFile>> {
    const { db, actor } = ctx;
    const scope = { userId: actor.id, portfolioId: chosenPortfolioId(ctx, { portfolio }) };
    const [owned, prices, firstSlice] = await db.batch([
      selectPortfolios(ctx),
      selectTypedPrices(db, actor.id),
      selectEntries(db, scope),
    ]);
    const { id } = pickPortfolio(owned, portfolio);
    const entries = await readEntries(db, { ...scope, portfolioId: id }, firstSlice);
    return exportFiles(entries, prices);
  },
});
