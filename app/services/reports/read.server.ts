import * as z from "zod";
import { affiliateSheets } from "~/copy/reports/affiliates";
import { REPORT_NAMES, REPORTS, type ReportId } from "~/copy/reports/messages";
import { revenueSheet } from "~/copy/reports/revenue";
import type { Report } from "~/copy/reports/sheet";
import { signalReport } from "~/copy/reports/signals";
import { failureSheet, featureSheet, funnelSheet } from "~/copy/reports/usage";
import { addFunnels } from "~/domain/analytics/funnel";
import { MONTH_SHAPE, monthOf, monthRange, monthsSince, shiftMonth } from "~/domain/billing/months";
import { selectUsage } from "../analytics/read.server";
import type { Context } from "../context.server";
import { defineService } from "../define.server";
import { monthlyFinances } from "../finances/monthly.server";
import { pageField } from "../paging";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";
import { searchField } from "../search";
import { readAffiliateMonth } from "./affiliate-month.server";
import { readSignalMonth } from "./signal-month.server";

/** Within what `monthlyFinances` can look back on. */
const MAX_MONTHS_BACK = 9 * 12;

export const readReport = defineService({
  policy: ADMIN_ONLY,
  input: z.object({
    report: z
      .enum(Object.keys(REPORT_NAMES) as ReportId[], REPORTS.unknownReport)
      .default("signals"),
    month: z.string(REPORTS.badMonth).trim().regex(MONTH_SHAPE, REPORTS.badMonth).optional(),
    search: searchField,
    page: pageField,
  }),
  async run(ctx, { report, month: asked, search, page }) {
    const lastMonth = monthOf(ctx.nowMs);
    const firstMonth = shiftMonth(lastMonth, -MAX_MONTHS_BACK);
    const month = asked ?? lastMonth;
    if (month > lastMonth) throw new Refusal("invalid", REPORTS.futureMonth);
    if (month < firstMonth) throw new Refusal("invalid", REPORTS.tooOld);

    const { warnings, sheets } = await compile(ctx, report, month);
    if (month === lastMonth) warnings.push(REPORTS.underWay);
    return {
      report,
      month,
      firstMonth,
      lastMonth,
      madeAtMs: ctx.nowMs,
      warnings,
      sheets,
      search,
      page,
    };
  },
});

/** Each takes one round trip. */
async function compile(ctx: Context, report: ReportId, month: string): Promise<Report> {
  const { db, nowMs } = ctx;
  const range = monthRange(month);
  switch (report) {
    case "signals":
      return signalReport(await readSignalMonth(db, range));
    case "affiliates":
      return { warnings: [], sheets: affiliateSheets(await readAffiliateMonth(db, range)) };
    case "revenue": {
      const months = monthsSince(range.fromMs, nowMs).length + 1;
      const withTheOneBefore = (await monthlyFinances(ctx, { months })).slice(0, 2);
      return { warnings: [], sheets: [revenueSheet(withTheOneBefore.toReversed())] };
    }
    case "usage": {
      const [, days, features, failures] = await db.batch(selectUsage(db, range, month));
      const funnel = funnelSheet(addFunnels(days));
      return {
        warnings: [],
        sheets: [funnel, featureSheet(month, features), failureSheet(failures)],
      };
    }
  }
}
