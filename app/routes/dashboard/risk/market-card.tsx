import { ChartSpline } from "lucide-react";
import type { ReactElement } from "react";
import { formatPercent, formatShare } from "~/copy/format";
import { formatMoney } from "~/copy/ledger/amounts";
import {
  explainBasis,
  explainDrawdown,
  explainLivedDrawdown,
  explainVolatility,
} from "~/copy/risk/explanations";
import { WINDOWS_DAYS } from "~/domain/risk/sample";
import type { RiskView } from "~/services/risk/read.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { LineChart } from "~/ui/charts/line-chart";
import { EmptyState } from "~/ui/empty-state";
import { Private } from "~/ui/private";
import { Figure } from "./figure";

export function MarketCard({ risk }: { risk: RiskView }): ReactElement {
  const { market, livedDrawdown, value, currency } = risk;
  return (
    <Card>
      <CardHeader
        title="Volatilité et baisses"
        description={market && explainBasis(market.basis)}
        actions={
          <p className="text-muted text-sm">
            Valeur totale{" "}
            <span className="font-semibold text-ink tabular-nums">
              <Private>{formatMoney(value.known, currency)}</Private>
            </span>
          </p>
        }
      />
      {market ? (
        <CardBody className="space-y-6">
          <div className="grid gap-6 md:auto-cols-fr md:grid-flow-col">
            <Figure label="Volatilité annuelle" value={formatShare(market.volatility.yearly)}>
              {explainVolatility(market.volatility)}
            </Figure>
            <Figure
              label="Pire baisse de vos avoirs actuels (drawdown)"
              value={formatShare(-market.drawdown.deepest)}
            >
              {explainDrawdown(market.drawdown)}
            </Figure>
            {livedDrawdown && (
              <Figure label="Pire baisse vécue" value={formatShare(-livedDrawdown.deepest)}>
                {explainLivedDrawdown(livedDrawdown)}
              </Figure>
            )}
          </div>
          <LineChart
            label="Recul de vos avoirs actuels depuis leur dernier sommet, jour après jour"
            timeZone="UTC"
            formatValue={(fall) => formatPercent(fall, { decimals: 0 })}
            curves={[
              {
                label: "Recul de vos avoirs actuels depuis leur sommet",
                tone: "loss",
                filled: true,
                points: market.drawdown.falls.map(({ timeMs, fall }) => ({ timeMs, value: -fall })),
              },
            ]}
          />
        </CardBody>
      ) : (
        <EmptyState icon={ChartSpline} title="Pas assez d'historique">
          Il faut {WINDOWS_DAYS.at(-1)} jours de cours pour au moins un des crypto-actifs que vous
          détenez.
        </EmptyState>
      )}
    </Card>
  );
}
