import type { ReactElement } from "react";
import { describePeriod } from "~/copy/backtests/describe";
import { formatNumber } from "~/copy/format";
import type { BacktestSpec } from "~/domain/backtests/spec";
import type { Trust } from "~/domain/backtests/trust";
import { Card, CardHeader } from "~/ui/card";
import { Change } from "~/ui/change";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";

export function HeldOutCard({ spec, trust }: { spec: BacktestSpec; trust: Trust }): ReactElement {
  const parts = [trust.early, trust.heldOut];
  const lines = {
    Rendement: parts.map(({ change }) => change),
    "En conservant": parts.map(({ holdChange }) => holdChange),
    "Espérance par trade": parts.map(({ expectancy }) => expectancy),
  };
  return (
    <Card>
      <CardHeader
        title="Période mise de côté"
        description={`Les derniers 30 %, ${describePeriod(trust.splitMs, spec.toMs)}, sont jugés à part. Ce contrôle ne vaut que si vous ne réglez pas la stratégie en les regardant.`}
      />
      <Table label="Période mise de côté">
        <TableHead>
          <HeaderCell>Mesure</HeaderCell>
          <HeaderCell numeric>Début</HeaderCell>
          <HeaderCell numeric>Mise de côté</HeaderCell>
        </TableHead>
        <tbody>
          {Object.entries(lines).map(([label, [early = null, heldOut = null]]) => (
            <Row key={label}>
              <Cell className="whitespace-normal">{label}</Cell>
              <Cell numeric>
                <Change fraction={early} />
              </Cell>
              <Cell numeric>
                <Change fraction={heldOut} />
              </Cell>
            </Row>
          ))}
          <Row>
            <Cell>Trades clos</Cell>
            <Cell numeric>{formatNumber(trust.early.closedTrades)}</Cell>
            <Cell numeric>{formatNumber(trust.heldOut.closedTrades)}</Cell>
          </Row>
        </tbody>
      </Table>
    </Card>
  );
}
