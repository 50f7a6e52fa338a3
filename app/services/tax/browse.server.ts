import * as z from "zod";
import { parisYear } from "~/domain/paris";
import { isDisposal } from "~/domain/tax/operations";
import { FIRST_TAX_YEAR } from "~/domain/tax/rates";
import type { TaxBooks } from "~/domain/tax/replay";
import { buildReport, toLine } from "~/domain/tax/report";
import { pricesToAsk } from "~/domain/tax/valuer";
import { defineService } from "../define.server";
import { READ_BOOKS } from "../ledger/portfolios.server";
import { PAGE_SIZE, pageField } from "../paging";
import { hasFeature } from "../policy.server";
import { loadTaxBooks } from "./books.server";
import { yearField } from "./year-field";

/** About thirty sheets. */
const PRINTED_PAGE_SIZE = 1000;

/** One page of a year's sales. By default, the year of the last sale. */
export const browseTax = defineService({
  policy: READ_BOOKS,
  input: z.object({
    year: yearField.optional(),
    page: pageField,
    medium: z.enum(["screen", "paper"]),
  }),
  async run(ctx, input) {
    const books = await loadTaxBooks(ctx);
    const year = input.year ?? defaultYear(books, ctx.nowMs);
    const { summary, sales, missing, accounts } = buildReport(year, books);
    const size = input.medium === "paper" ? PRINTED_PAGE_SIZE : PAGE_SIZE;
    const pageCount = Math.max(1, Math.ceil(sales.length / size));
    const page = Math.min(input.page, pageCount);
    const offset = (page - 1) * size;
    return {
      summary,
      accounts,
      lines: { items: sales.slice(offset, offset + size).map(toLine), offset, page, pageCount },
      missing: pricesToAsk(missing),
      years: yearsToOffer(books, [year, parisYear(ctx.nowMs)]),
      filed: books.filed,
      hasEntries: books.entries.length > 0,
      isSimulated: books.prices.isSimulated,
      canWrite: hasFeature(ctx.actor, "books"),
      nowMs: ctx.nowMs,
    };
  },
});

function defaultYear({ entries }: TaxBooks, nowMs: number): number {
  return Math.max(FIRST_TAX_YEAR, parisYear(entries.findLast(isDisposal)?.timeMs ?? nowMs));
}

/** Newest first. */
function yearsToOffer({ entries: [first] }: TaxBooks, included: number[]): number[] {
  const opening = first ? [Math.max(FIRST_TAX_YEAR, parisYear(first.timeMs))] : [];
  const [from, to] = [Math.min(...opening, ...included), Math.max(...included)];
  return Array.from({ length: to - from + 1 }, (_, index) => to - index);
}
