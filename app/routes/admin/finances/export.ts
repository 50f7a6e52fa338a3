import { FINANCE_FIGURES, type FinanceFigure } from "~/copy/finances";
import { csvDownload } from "~/http/csv.server";
import { loaderFor } from "~/http/loader.server";
import { monthlyFinances } from "~/services/finances/monthly.server";

const UNITS: Record<FinanceFigure["unit"], { suffix: string; toCell(value: number): number }> = {
  cents: { suffix: " (EUR)", toCell: (cents) => cents / 100 },
  count: { suffix: "", toCell: (count) => count },
  fraction: { suffix: " (%)", toCell: (fraction) => Math.round(fraction * 10_000) / 100 },
};

export const loader = loaderFor("admin", async ({ ctx, query }) => {
  const months = await monthlyFinances.fromText(ctx, query);
  return csvDownload("vigie-finances", [
    ["Mois", ...FINANCE_FIGURES.map(({ label, unit }) => label + UNITS[unit].suffix)],
    ...months.map((month) => [
      month.month,
      ...FINANCE_FIGURES.map(({ key, unit }) => {
        const value = month[key];
        return value === null ? null : UNITS[unit].toCell(value);
      }),
    ]),
  ]);
});
