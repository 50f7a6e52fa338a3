import type { ReactElement } from "react";
import { formatNumber } from "~/copy/format";
import { CORRELATIONS_EXPLAINED } from "~/copy/risk/explanations";
import type { Correlations } from "~/domain/risk/correlations";
import { Card, CardHeader } from "~/ui/card";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";

function tintOf(correlation: number): string | undefined {
  if (correlation >= 0.8) return "bg-accent/20";
  return correlation >= 0.5 ? "bg-accent/10" : undefined;
}

export function CorrelationsCard({ assets, matrix }: Correlations): ReactElement {
  return (
    <Card>
      <CardHeader title="Corrélations" description={CORRELATIONS_EXPLAINED} />
      <Table label="Corrélations entre vos principaux actifs">
        <TableHead>
          <HeaderCell>Actif</HeaderCell>
          {assets.map((asset) => (
            <HeaderCell key={asset} numeric>
              {asset}
            </HeaderCell>
          ))}
        </TableHead>
        <tbody>
          {assets.map((asset, row) => (
            <Row key={asset}>
              <HeaderCell scope="row">{asset}</HeaderCell>
              {assets.map((other, column) => {
                const correlation = matrix[row]?.[column] ?? null;
                return (
                  <Cell
                    key={other}
                    numeric
                    className={other === asset ? "text-faint" : tintOf(correlation ?? 0)}
                  >
                    {formatNumber(correlation, { decimals: 2 })}
                  </Cell>
                );
              })}
            </Row>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
