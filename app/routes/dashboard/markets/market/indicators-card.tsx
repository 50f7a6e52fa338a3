import type { ReactElement } from "react";
import { formatIndicator, INDICATOR_NAMES, OUTPUT_NAMES } from "~/copy/indicators";
import type { LatestIndicator } from "~/domain/indicators/latest";
import { Card, CardHeader } from "~/ui/card";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";

export function IndicatorsCard({ indicators }: { indicators: LatestIndicator[] }): ReactElement {
  return (
    <Card>
      <CardHeader title="Indicateurs" description="Sur la dernière bougie clôturée." />
      <Table label="Indicateurs">
        <TableHead>
          <HeaderCell>Indicateur</HeaderCell>
          <HeaderCell numeric>Valeur</HeaderCell>
        </TableHead>
        <tbody>
          {indicators.map((indicator) => (
            <IndicatorRow key={indicator.name} {...indicator} />
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

function IndicatorRow({ name, parameters, values }: LatestIndicator): ReactElement {
  const { label, meaning } = INDICATOR_NAMES[name];
  return (
    <Row>
      <Cell>
        <p className="font-medium">
          {label}{" "}
          <span className="font-normal text-muted">{Object.values(parameters).join(" ")}</span>
        </p>
        <p className="whitespace-normal text-faint text-xs">{meaning}</p>
      </Cell>
      <Cell numeric>
        {Object.entries(values).map(([output, value]) => (
          <p key={output}>
            <span className="mr-1 text-faint text-xs">{OUTPUT_NAMES[output]}</span>{" "}
            {formatIndicator(name, value)}
          </p>
        ))}
      </Cell>
    </Row>
  );
}
