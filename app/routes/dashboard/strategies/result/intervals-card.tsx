import type { ReactElement } from "react";
import { formatNumber, formatRate, plural } from "~/copy/format";
import { BOOTSTRAP, type Interval, type Intervals } from "~/domain/backtests/bootstrap";
import type { Summary } from "~/domain/backtests/report";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Change } from "~/ui/change";

export function IntervalsCard({
  summary,
  intervals,
}: {
  summary: Summary;
  intervals: Intervals;
}): ReactElement {
  const method = `L'historique est tiré au sort ${formatNumber(BOOTSTRAP.resamples)} fois, par blocs de ${plural(intervals.blockDays, "jour")}. ${formatRate(BOOTSTRAP.confidence)} des tirages tombent entre ces bornes.`;
  return (
    <Card>
      <CardHeader title="La part du hasard" description={method} />
      <CardBody className="space-y-6">
        <Range
          label="Espérance par trade"
          measured={summary.expectancy}
          interval={intervals.expectancy}
          lacking="Trop peu de trades pour un intervalle."
        />
        <Range
          label="Rendement annuel"
          measured={summary.annualReturn}
          interval={intervals.annualReturn}
          lacking="Il faut un an d'historique, sans ruine."
        />
      </CardBody>
    </Card>
  );
}

type RangeProps = {
  label: string;
  measured: number | null;
  interval: Interval | null;
  lacking: string;
};

function Range({ label, measured, interval, lacking }: RangeProps): ReactElement {
  return (
    <div className="space-y-2 text-sm">
      <p className="flex flex-wrap justify-between gap-x-4">
        <span className="font-medium">{label}</span>
        {interval ? (
          <span className="text-muted">
            <Change fraction={measured} />, entre <Change fraction={interval.low} /> et{" "}
            <Change fraction={interval.high} />
          </span>
        ) : (
          <span className="text-muted">{lacking}</span>
        )}
      </p>
      {interval && measured !== null && <RangeBar {...interval} measured={measured} />}
    </div>
  );
}

/** Shows where zero falls. */
function RangeBar({ low, high, measured }: Interval & { measured: number }): ReactElement {
  const [least, most] = [Math.min(low, measured, 0), Math.max(high, measured, 0)];
  const x = (value: number): string =>
    `${(4 + (92 * (value - least)) / (most - least || 1)).toFixed(1)}%`;
  return (
    <svg aria-hidden="true" className="h-10 w-full">
      <line x1="0" x2="100%" y1="12" y2="12" className="stroke-line-strong" />
      <line x1={x(low)} x2={x(high)} y1="12" y2="12" strokeWidth="8" className="stroke-accent/40" />
      <line x1={x(0)} x2={x(0)} y1="2" y2="22" className="stroke-muted" />
      <circle cx={x(measured)} cy="12" r="5" className="fill-accent" />
      <text x={x(0)} y="36" textAnchor="middle" className="fill-muted text-xs">
        0
      </text>
    </svg>
  );
}
