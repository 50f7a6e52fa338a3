import type { ReactElement } from "react";
import { describeOutcome } from "~/copy/agent-model/messages";
import { formatCompact, formatCount, plural } from "~/copy/format";
import { MICROS_PER_CENT } from "~/domain/agent-model/budget";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { BarChart } from "~/ui/charts/bar-chart";
import { Stat } from "~/ui/stat";
import { formatCost, formatWithheld, type Overview } from "./figures";

/** Nothing until a question has been put to a model. */
export function Usage({ usage, costs, outcomes, budget }: Overview): ReactElement | null {
  if (!usage) return null;
  const { inputTokens, outputTokens, withheldFigures, withWithheld, estimated } = usage;
  return (
    <>
      <div className="grid grid-cols-2 gap-4 lg:grid-cols-4">
        <Stat
          label="Coût du jour"
          value={formatCost(costs.at(-1)?.costMicros ?? 0)}
          hint={`Plafond : ${formatCost(budget.dailyCapCents * MICROS_PER_CENT)}`}
        />
        <Stat
          label="Coût sur 30 jours"
          value={formatCost(usage.costMicros)}
          hint={estimated > 0 && `Estimé pour ${plural(estimated, "question")}`}
        />
        <Stat
          label="Questions"
          value={formatCount(usage.questions)}
          hint={`${formatCompact(inputTokens)} tokens envoyés, ${formatCompact(outputTokens)} reçus`}
        />
        <Stat
          label="Chiffres retirés"
          value={formatWithheld(usage)}
          hint={`${formatCount(withheldFigures)} sans preuve, dans ${plural(withWithheld, "réponse")}`}
        />
      </div>
      <div className="grid gap-4 lg:grid-cols-2">
        <Card>
          <CardHeader title="Coût par jour" />
          <CardBody>
            <BarChart
              label="Coût du modèle de langage, par jour"
              formatValue={formatCost}
              groups={costs.map(({ day }) => `${day.slice(8)}/${day.slice(5, 7)}`)}
              series={[
                { label: "Coût", tone: "accent", values: costs.map((day) => day.costMicros) },
              ]}
            />
          </CardBody>
        </Card>
        <Card>
          <CardHeader title="Issue des questions" />
          <dl className="divide-y text-sm">
            {outcomes.map(({ outcome, questions }) => (
              <div key={outcome} className="flex justify-between gap-4 px-4 py-2.5 sm:px-5">
                <dt className="text-muted">{describeOutcome(outcome)}</dt>
                <dd className="tabular-nums">{formatCount(questions)}</dd>
              </div>
            ))}
          </dl>
        </Card>
      </div>
    </>
  );
}
