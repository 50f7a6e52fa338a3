import type { ReactElement } from "react";
import { formatMonth } from "~/copy/billing";
import { FINANCE_FIGURES, type FinanceFigure } from "~/copy/finances";
import { formatCompact, formatCount } from "~/copy/format";
import type { FinanceMonth } from "~/domain/billing/finances";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { BarChart } from "~/ui/charts/bar-chart";
import type { ChartTone } from "~/ui/charts/chart-content";

type Chart = { title: string; tones: Partial<Record<FinanceFigure["key"], ChartTone>> };

const CHARTS: Chart[] = [
  { title: "Revenu récurrent", tones: { recurringCents: "accent" } },
  {
    title: "Encaissements",
    tones: { collectedCents: "accent", refundedCents: "series-1", failedCents: "series-2" },
  },
  { title: "Abonnés", tones: { newPayers: "accent", lostPayers: "series-2" } },
  { title: "Essais", tones: { trials: "series-1", convertedTrials: "accent" } },
];

export function Charts({ months }: { months: FinanceMonth[] }): ReactElement {
  return (
    <div className="grid gap-4 lg:grid-cols-2">
      {CHARTS.map((chart) => (
        <ChartCard key={chart.title} {...chart} months={months} />
      ))}
    </div>
  );
}

function ChartCard({ title, tones, months }: Chart & { months: FinanceMonth[] }): ReactElement {
  const figures = FINANCE_FIGURES.filter(({ key }) => key in tones);
  const isMoney = figures[0]?.unit === "cents";
  const series = figures.map(({ key, label }) => ({
    label,
    tone: tones[key] ?? "accent",
    values: months.map((month) => (month[key] ?? 0) / (isMoney ? 100 : 1)),
  }));
  return (
    <Card>
      <CardHeader title={title} />
      <CardBody>
        <BarChart
          label={`${title}, par mois. Les chiffres sont dans le tableau qui suit.`}
          groups={months.map(({ month }) => formatMonth(month))}
          series={series}
          formatValue={(value) => (isMoney ? formatCompact(value, "EUR") : formatCount(value))}
        />
      </CardBody>
    </Card>
  );
}
