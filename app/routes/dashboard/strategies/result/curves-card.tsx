import type { ReactElement } from "react";
import { formatCompact, formatShare } from "~/copy/format";
import type { SketchPoint } from "~/domain/backtests/sketch";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { type CurvePoint, LineChart } from "~/ui/charts/line-chart";

export function CurvesCard({
  points,
  quote,
}: {
  points: SketchPoint[];
  quote: string;
}): ReactElement {
  const along = (read: (point: SketchPoint) => number): CurvePoint[] =>
    points.map((point) => ({ timeMs: point.timeMs, value: read(point) }));
  return (
    <Card>
      <CardHeader
        title="Évolution du capital"
        description={`En ${quote}, face à un achat fait le premier jour aux mêmes frais, et conservé.`}
      />
      <CardBody>
        <LineChart
          label="Le capital de la stratégie, et celui d'un achat conservé."
          timeZone="UTC"
          formatValue={(value) => formatCompact(value)}
          heightClass="h-72"
          curves={[
            { label: "Acheter et conserver", tone: "series-2", points: along(({ hold }) => hold) },
            { label: "Stratégie", tone: "accent", points: along(({ equity }) => equity) },
          ]}
        />
        <h3 className="mt-6 mb-3 font-medium text-sm">Baisse depuis le dernier sommet</h3>
        <LineChart
          label="La baisse du capital de la stratégie depuis son dernier sommet."
          timeZone="UTC"
          formatValue={formatShare}
          heightClass="h-28"
          curves={[
            {
              label: "Baisse depuis le sommet",
              tone: "loss",
              filled: true,
              points: along(({ drawdown }) => -drawdown),
            },
          ]}
        />
      </CardBody>
    </Card>
  );
}
