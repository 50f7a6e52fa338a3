import * as z from "zod";
import { REPORTS } from "~/copy/monthly-report";
import { addMonths, MONTH_SHAPE, monthsSince } from "~/domain/billing/months";
import type { Movement } from "~/domain/ledger/entry";
import { settle } from "~/domain/ledger/settle";
import { FIRST_MONTH, lastClosedMonth, spanOf } from "~/domain/reports/month";
import { measureMonth } from "~/domain/reports/portfolio-month";
import { buildReport } from "~/domain/tax/report";
import { defineService } from "../define.server";
import { booksQuery } from "../ledger/open-books.server";
import { pickPortfolio, selectPortfolios } from "../ledger/portfolios.server";
import { readEntries } from "../ledger/read-entries.server";
import { OWN_ACCOUNT } from "../policy.server";
import { toPriceData } from "../prices/load.server";
import { Refusal } from "../refusal";
import { selectTaxBooks } from "../tax/books.server";
import { selectAlertCounts, selectBotMonths } from "./activity.server";

const MONTHS_ALWAYS_OFFERED = 12;

/** One portfolio's month, the last closed by default. Tax, bots and alerts are the member's. */
export const readMonthlyReport = defineService({
  policy: { ...OWN_ACCOUNT, plan: "monthly-report" },
  input: booksQuery.pick({ portfolio: true }).extend({
    month: z
      .string(REPORTS.badMonth)
      .refine((month) => MONTH_SHAPE.test(month) && month >= FIRST_MONTH, REPORTS.badMonth)
      .optional(),
  }),
  async run(ctx, query) {
    const { db, actor, nowMs } = ctx;
    const span = spanOf(query.month ?? lastClosedMonth(nowMs));
    if (span.endMs > nowMs) throw new Refusal("invalid", REPORTS.notOver);
    const [portfolios, bots, alerts, firstSlice, [filed = null], ...priceRows] = await db.batch([
      selectPortfolios(ctx),
      selectBotMonths(ctx, span),
      selectAlertCounts(ctx, span),
      ...selectTaxBooks(ctx, ["BTC"]),
    ]);
    const portfolio = pickPortfolio(portfolios, query.portfolio);
    const stored = await readEntries(db, { userId: actor.id }, firstSlice);
    const { entries, questions } = settle(stored);
    const prices = toPriceData(priceRows);

    const isPast = ({ timeMs }: Movement): boolean => timeMs < span.endMs;
    const past = { entries: entries.filter(isPast), questions: questions.filter(isPast) };
    const year = new Date(span.startMs).getUTCFullYear();
    const fromMs = Math.min(
      entries[0]?.timeMs ?? nowMs,
      span.startMs,
      addMonths(nowMs, -MONTHS_ALWAYS_OFFERED),
    );
    return {
      month: span.month,
      months: monthsSince(fromMs, addMonths(nowMs, -1)).reverse(),
      portfolios,
      portfolio,
      isSimulated: prices.isSimulated,
      ...measureMonth({ entries, prices }, portfolio, span),
      // As the member entered them, before transfers are joined.
      entries: stored
        .filter(
          (entry) =>
            entry.portfolioId === portfolio.id && entry.timeMs >= span.startMs && isPast(entry),
        )
        .sort((a, b) => a.timeMs - b.timeMs),
      tax: buildReport(year, { ...past, prices, filed }).summary,
      bots,
      alerts,
      nowMs,
    };
  },
});

export type MonthlyReport = Awaited<ReturnType<typeof readMonthlyReport>>;
