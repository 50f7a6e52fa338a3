import * as z from "zod";
import { buildReport, toLine } from "~/domain/tax/report";
import { defineService } from "../define.server";
import { READ_BOOKS } from "../ledger/portfolios.server";
import { loadTaxBooks } from "./books.server";
import { yearField } from "./year-field";

/** A whole year, with every sale. */
export const readTaxReport = defineService({
  policy: READ_BOOKS,
  input: z.object({ year: yearField }),
  async run(ctx, { year }) {
    const { sales, ...report } = buildReport(year, await loadTaxBooks(ctx));
    return { ...report, lines: sales.map(toLine) };
  },
});
