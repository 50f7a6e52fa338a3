import type { ReactElement } from "react";
import { FUNNEL_STEPS } from "~/copy/affiliate";
import { formatCount, formatDate, formatNumber } from "~/copy/format";
import type { ReferralSummary } from "~/services/affiliate/summarise.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { BarChart } from "~/ui/charts/bar-chart";
import { ShareBars } from "~/ui/charts/share-bars";

export function Results({ funnel, days }: Pick<ReferralSummary, "funnel" | "days">): ReactElement {
  // A code typed at sign-up brings no click, so any step can be the widest.
  const widest = Math.max(...Object.values(funnel));
  return (
    <div className="grid gap-4 lg:grid-cols-[1fr_2fr]">
      <Card>
        <CardHeader title="Du clic au paiement" description="Depuis le début." />
        <CardBody className="space-y-4">
          <ShareBars
            shares={FUNNEL_STEPS.map(({ key, label }) => ({
              label,
              share: funnel[key] / widest,
              figure: formatNumber(funnel[key]),
            }))}
          />
          <p className="text-faint text-xs/5">
            Un clic par visiteur et par jour. Les robots et vos propres clics ne comptent pas.
          </p>
        </CardBody>
      </Card>
      <Card>
        <CardHeader title="30 derniers jours" description="Par jour, en temps universel." />
        <CardBody>
          <BarChart
            label="Visites et inscriptions de chacun des 30 derniers jours"
            groups={days.map(({ dayMs }) => formatDate(dayMs, "UTC").replace(/ \d{4}$/, ""))}
            series={[
              { label: "Clics", tone: "series-1", values: days.map((day) => day.clicks) },
              { label: "Inscriptions", tone: "accent", values: days.map((day) => day.signUps) },
            ]}
            formatValue={formatCount}
          />
        </CardBody>
      </Card>
    </div>
  );
}
