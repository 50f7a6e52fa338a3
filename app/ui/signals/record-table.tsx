import type { ReactElement, ReactNode } from "react";
import { formatNumber, formatShare } from "~/copy/format";
import { formatR } from "~/copy/signals";
import type { TrackRecord } from "~/domain/signals/record";
import { Badge } from "../badge";
import { Cell, HeaderCell, Row, Table, TableHead } from "../table";
import { Expectancy } from "./expectancy";

export type RecordLine = { key: string; title: ReactNode; record: TrackRecord | null };
export type RecordTableProps = { label: string; heading: string; lines: RecordLine[] };

/** The expectancy comes before the win rate, so that a narrow screen never shows the rate alone. */
export function RecordTable({ label, heading, lines }: RecordTableProps): ReactElement {
  return (
    <Table label={label}>
      <TableHead>
        <HeaderCell>{heading}</HeaderCell>
        <HeaderCell numeric>Signaux</HeaderCell>
        <HeaderCell numeric>Espérance</HeaderCell>
        <HeaderCell numeric>Réussite</HeaderCell>
        <HeaderCell numeric>Drawdown</HeaderCell>
      </TableHead>
      <tbody>
        {lines.map(({ key, title, record }) => (
          <Row key={key}>
            <Cell className="whitespace-normal">{title}</Cell>
            <RecordCells record={record} />
          </Row>
        ))}
      </tbody>
    </Table>
  );
}

function RecordCells({ record }: { record: TrackRecord | null }): ReactElement {
  if (!record) {
    return (
      <Cell numeric colSpan={4} className="text-faint">
        Aucun signal clôturé
      </Cell>
    );
  }
  return (
    <>
      <Cell numeric>
        {record.isSmallSample && <Badge className="mr-2">Trop peu</Badge>}
        {formatNumber(record.count)}
      </Cell>
      <Cell numeric>
        <Expectancy record={record} />
        <p className="text-faint text-xs">{formatR(record.expectancyR)}</p>
      </Cell>
      <Cell numeric>{formatShare(record.winRate)}</Cell>
      <Cell numeric>{formatR(record.maxDrawdownR, { signed: false, decimals: 1 })}</Cell>
    </>
  );
}
