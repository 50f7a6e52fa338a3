import * as z from "zod";
import { EXPORT_HEADER, exportCells } from "~/domain/imports/write-export";
import { compareEntries } from "~/domain/ledger/order";
import { defineService } from "../define.server";
import { pickPortfolio, READ_BOOKS, selectPortfolios } from "../ledger/portfolios.server";
import { readEntries } from "../ledger/read-entries.server";

/** A portfolio's entries in our own layout, header first. */
export const exportEntries = defineService({
  policy: READ_BOOKS,
  input: z.object({ portfolio: z.string().optional() }),
  async run(ctx, { portfolio }): Promise<(readonly string[])[]> {
    const { id } = pickPortfolio(await selectPortfolios(ctx), portfolio);
    const entries = await readEntries(ctx.db, { userId: ctx.actor.id, portfolioId: id });
    return [EXPORT_HEADER, ...entries.sort(compareEntries).map(exportCells)];
  },
});
