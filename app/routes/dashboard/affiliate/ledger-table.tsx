import type { ReactElement } from "react";
import { describeEntry, ENTRY_STATUS_NAMES, formatRate } from "~/copy/affiliate";
import { formatEuros } from "~/copy/billing";
import { formatCents, formatDate } from "~/copy/format";
import type { EntryStatus } from "~/domain/affiliate/commission";
import type { LedgerLine } from "~/services/affiliate/ledger.server";
import { Badge, type BadgeTone } from "~/ui/badge";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";

const TONES: Record<EntryStatus, BadgeTone> = {
  pending: "neutral",
  payable: "accent",
  "in-batch": "info",
  paid: "success",
  reversed: "warning",
};

export function LedgerTable({ lines }: { lines: LedgerLine[] }): ReactElement {
  return (
    <Table label="Écritures">
      <TableHead>
        <HeaderCell>Date</HeaderCell>
        <HeaderCell numeric>Montant</HeaderCell>
        <HeaderCell>Écriture</HeaderCell>
        <HeaderCell>État</HeaderCell>
      </TableHead>
      <tbody>
        {lines.map((line) => (
          <Row key={line.id}>
            <Cell>{formatDate(line.dayMs, "UTC")}</Cell>
            <Cell numeric>{formatCents(line.amountCents, "EUR", { signed: true })}</Cell>
            <Cell>
              <p>{describeEntry(line)}</p>
              <p className="text-faint text-xs">
                Paiement de {formatEuros(line.baseCents)} HT, à {formatRate(line.rateBps)}
              </p>
            </Cell>
            <Cell>
              <Badge tone={TONES[line.status]}>
                {ENTRY_STATUS_NAMES[line.status]}
                {line.status === "pending" && ` jusqu'au ${formatDate(line.payableDayMs, "UTC")}`}
              </Badge>
            </Cell>
          </Row>
        ))}
      </tbody>
    </Table>
  );
}
