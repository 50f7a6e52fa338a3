import type { ReactElement } from "react";
import { formatMonth } from "~/copy/billing";
import { FINANCE_FIGURES, formatFigure } from "~/copy/finances";
import type { FinanceMonth } from "~/domain/billing/finances";
import { Card, CardHeader } from "~/ui/card";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";

export function MonthTable({ months }: { months: FinanceMonth[] }): ReactElement {
  const newestFirst = months.toReversed();
  return (
    <Card>
      <CardHeader
        title="Mois par mois"
        description="En temps universel. L'attrition rapporte les abonnés perdus à tous ceux du mois. Un essai compte dans le mois où il commence. La TVA est nette des remboursements et des litiges."
      />
      <Table label="Chiffres par mois">
        <TableHead>
          <HeaderCell>Chiffre</HeaderCell>
          {newestFirst.map(({ month }) => (
            <HeaderCell key={month} numeric>
              {formatMonth(month)}
            </HeaderCell>
          ))}
        </TableHead>
        <tbody>
          {FINANCE_FIGURES.map((figure) => (
            <Row key={figure.key}>
              <HeaderCell scope="row" className="left-0 bg-surface sm:sticky">
                {figure.label}
              </HeaderCell>
              {newestFirst.map((month) => (
                <Cell key={month.month} numeric>
                  {formatFigure(month, figure)}
                </Cell>
              ))}
            </Row>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
