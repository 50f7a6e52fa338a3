import type { ReactElement } from "react";
import {
  ANALYTICS,
  type ImportFailure,
  nameCohort,
  nameFailure,
  STEP_NAMES,
  USAGE_NAMES,
} from "~/copy/analytics";
import { formatCount, formatNumber, formatPercent, plural } from "~/copy/format";
import type { FeatureUse } from "~/domain/analytics/features";
import {
  type Cohort,
  FUNNEL_STEPS,
  type Funnel,
  type FunnelStep,
  type Period,
} from "~/domain/analytics/funnel";
import { sumOf } from "~/domain/billing/amounts";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { BarChart } from "~/ui/charts/bar-chart";
import type { ChartTone } from "~/ui/charts/chart-content";
import { type Share, ShareBars } from "~/ui/charts/share-bars";

const TOP_FEATURES = 4;

const STEP_TONES: Record<FunnelStep, ChartTone> = {
  signedUp: "muted",
  confirmed: "series-1",
  started: "series-2",
  paid: "accent",
};

function toShare(label: string, part: number, whole: number): Share {
  const share = part / whole;
  return {
    label,
    share,
    figure: `${formatNumber(part)} · ${formatPercent(share, { decimals: 0 })}`,
  };
}

export function FunnelCard({ funnel }: { funnel: Funnel }): ReactElement {
  const shares = FUNNEL_STEPS.map((step) =>
    toShare(STEP_NAMES[step], funnel[step], funnel.signedUp),
  );
  return (
    <Card>
      <CardHeader title="De l'inscription au paiement" description={ANALYTICS.funnel} />
      <CardBody>
        <ShareBars shares={shares} />
      </CardBody>
    </Card>
  );
}

export function FeatureCard({
  features,
  members,
}: {
  features: FeatureUse[];
  members: number;
}): ReactElement {
  const shares = features
    .slice(0, TOP_FEATURES)
    .map((use) => toShare(USAGE_NAMES[use.feature], use.members, members));
  return (
    <Card>
      <CardHeader
        title="Fonctions les plus adoptées"
        description={`Parmi ${plural(members, "membre")}, ceux qui y ont enregistré quelque chose, quelle que soit la période choisie.`}
      />
      <CardBody>
        {shares.length > 0 ? (
          <ShareBars shares={shares} />
        ) : (
          <p className="text-muted text-sm">Actualisez pour faire le premier relevé du mois.</p>
        )}
      </CardBody>
    </Card>
  );
}

export function CohortChart({
  period,
  cohorts,
}: {
  period: Period;
  cohorts: Cohort[];
}): ReactElement {
  return (
    <BarChart
      label="Comptes par date d'inscription. Les chiffres sont dans le tableau qui suit."
      groups={cohorts.map(({ fromMs }) => nameCohort(period, fromMs))}
      series={FUNNEL_STEPS.map((step) => ({
        label: STEP_NAMES[step],
        tone: STEP_TONES[step],
        values: cohorts.map((cohort) => cohort[step]),
      }))}
      formatValue={formatCount}
    />
  );
}

export function FailureChart({ failures }: { failures: ImportFailure[] }): ReactElement {
  const byFormat = new Map<string, number>();
  for (const failure of failures) {
    const { format } = nameFailure(failure);
    byFormat.set(format, (byFormat.get(format) ?? 0) + failure.files);
  }
  const total = sumOf(failures, ({ files }) => files);
  const shares = [...byFormat].map(([format, files]) => toShare(format, files, total));
  return <ShareBars shares={shares.sort((a, b) => b.share - a.share)} />;
}
