import * as z from "zod";
import { parisYear } from "~/domain/paris";
import { buildReport, isProvisional } from "~/domain/tax/report";
import { defineService } from "../define.server";
import { READ_BOOKS } from "../ledger/portfolios.server";
import { loadTaxBooks } from "./books.server";
import { yearField } from "./year-field";

/** A year's totals, this one's by default, in a size that does not grow with its sales. */
export const summariseTax = defineService({
  policy: READ_BOOKS,
  input: z.object({ year: yearField.optional() }),
  async run(ctx, { year = parisYear(ctx.nowMs) }) {
    const { summary, missing, accounts } = buildReport(year, await loadTaxBooks(ctx));
    const isToSettle = isProvisional(summary.doubts);
    return { ...summary, isProvisional: isToSettle, missingPriceCount: missing.length, accounts };
  },
});
