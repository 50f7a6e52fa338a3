import type { ReactElement } from "react";
import { formatCompact, UNKNOWN } from "~/copy/format";
import { knownPart } from "~/copy/ledger/amounts";
import { describeGap } from "~/copy/monthly-report";
import type { MonthlyReport } from "~/services/monthly-report/read.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Change } from "~/ui/change";
import { LineChart } from "~/ui/charts/line-chart";
import { usePrivateText } from "~/ui/private";
import { Stat } from "~/ui/stat";
import { valueCurves } from "../portfolio/history-card";
import { Gain, Money } from "../portfolio/money";

export function MonthStats(report: MonthlyReport): ReactElement {
  const { opening, closing, inflow, outflow, fees, realised, performance, bitcoinReturn } = report;
  const { currency } = report.portfolio;
  const { leftOut, timeWeightedReturn } = performance;
  const money = (amount: string | number | null): ReactElement => (
    <Money amount={amount} currency={currency} />
  );
  const partial = leftOut.length > 0 ? `hors ${leftOut.join(", ")} les jours sans prix` : undefined;
  return (
    <div className="grid grid-cols-2 gap-3 lg:grid-cols-4 print:grid-cols-4">
      <Stat
        label="Valeur au début"
        value={money(knownPart(opening))}
        hint={describeGap(opening, "actif")}
      />
      <Stat
        label="Valeur à la fin"
        value={money(knownPart(closing))}
        hint={describeGap(closing, "actif")}
      />
      <Stat label="Rendement" value={<Change fraction={timeWeightedReturn} />} hint={partial} />
      <Stat label="Bitcoin, mêmes jours" value={<Change fraction={bitcoinReturn} />} />
      <Stat label="Apports" value={money(inflow)} hint={partial} />
      <Stat label="Retraits" value={money(outflow)} hint={partial} />
      <Stat
        label="Gain réalisé"
        value={realised ? <Gain amount={knownPart(realised)} currency={currency} /> : UNKNOWN}
        hint={describeGap(realised, "cession")}
      />
      <Stat
        label="Frais payés"
        value={money(knownPart(fees))}
        hint={describeGap(fees, "opération")}
      />
    </div>
  );
}

export function CurveCard({
  performance,
  isSimulated,
  portfolio,
}: MonthlyReport): ReactElement | null {
  const mask = usePrivateText();
  const curves = valueCurves(performance, isSimulated);
  if (curves.length === 0) return null;
  return (
    <Card className="break-inside-avoid">
      <CardHeader title="Jour après jour" />
      <CardBody>
        <LineChart
          label="Valeur du portefeuille pendant le mois"
          curves={curves}
          timeZone="UTC"
          formatValue={(value) => mask(formatCompact(value, portfolio.currency))}
        />
      </CardBody>
    </Card>
  );
}
