import type { ReactElement, ReactNode } from "react";
import { type Sheet, showFigure } from "~/copy/reports/sheet";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";

type SheetCardProps = {
  sheet: Sheet;
  actions?: ReactNode;
  /** Shown above the table, when that has rows. */
  chart?: ReactNode;
  footer?: ReactNode;
  /** Keeps a long table behind a click, where its chart says enough. */
  isFolded?: boolean;
};

export function SheetCard({
  sheet,
  actions,
  chart,
  footer,
  isFolded,
}: SheetCardProps): ReactElement {
  const isEmpty = sheet.rows.length === 0;
  const table = isFolded ? (
    <details>
      <summary className="px-4 py-3 text-muted text-sm hover:text-ink sm:px-5">
        Voir les chiffres
      </summary>
      <SheetTable {...sheet} />
    </details>
  ) : (
    <SheetTable {...sheet} />
  );
  return (
    <Card>
      <CardHeader title={sheet.title} description={sheet.note} actions={actions} />
      {!isEmpty && chart && <CardBody className="border-b">{chart}</CardBody>}
      {isEmpty ? <CardBody className="text-muted text-sm">{sheet.empty}</CardBody> : table}
      <div className="print:hidden">{footer}</div>
    </Card>
  );
}

function SheetTable({ title, columns, rows }: Sheet): ReactElement {
  return (
    <Table label={title}>
      <TableHead>
        {columns.map((column, i) => (
          <HeaderCell key={column} numeric={typeof rows[0]?.[i] === "object"}>
            {column}
          </HeaderCell>
        ))}
      </TableHead>
      <tbody>
        {rows.map((row) => (
          <Row key={row.filter((cell) => typeof cell === "string").join()}>
            {row.map((cell, i) =>
              typeof cell === "string" ? (
                <Cell key={columns[i]} className="min-w-44 whitespace-normal">
                  {cell}
                </Cell>
              ) : (
                <Cell key={columns[i]} numeric>
                  {showFigure(cell)}
                </Cell>
              ),
            )}
          </Row>
        ))}
      </tbody>
    </Table>
  );
}
