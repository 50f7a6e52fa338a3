import type { ReactElement } from "react";
import { describeEntry, ENTRY_STATUS_NAMES, formatCommissionRate } from "~/copy/affiliate";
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
        <HeaderCell>Écriture</HeaderCell>
        <HeaderCell numeric>Montant</HeaderCell>
      </TableHead>
      <tbody>
        {lines.map((line) => (
          <Row key={line.id}>
            <Cell className="whitespace-normal">
              <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
                {describeEntry(line)}
                <Badge tone={TONES[line.status]}>
                  {ENTRY_STATUS_NAMES[line.status]}
                  {line.status === "pending" && ` jusqu'au ${formatDate(line.payableDayMs, "UTC")}`}
                </Badge>
              </p>
              <p className="mt-1 text-faint text-xs">
                {formatDate(line.dayMs, "UTC")} · Paiement de {formatEuros(line.baseCents)} HT, à{" "}
                {formatCommissionRate(line.rateBps)}
              </p>
            </Cell>
            <Cell numeric>{formatCents(line.amountCents, "EUR", { signed: true })}</Cell>
          </Row>
        ))}
      </tbody>
    </Table>
  );
}
