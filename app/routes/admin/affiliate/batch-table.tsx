import type { ReactElement } from "react";
import { formatEuros } from "~/copy/billing";
import { formatDate, formatNumber } from "~/copy/format";
import { useTimeZone } from "~/routes/root-data";
import type { BatchList } from "~/services/affiliate/admin/read-batches.server";
import { Badge } from "~/ui/badge";
import { buttonClass } from "~/ui/button";
import { ActionButton } from "~/ui/forms/action-button";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";

type Batch = BatchList["batches"]["items"][number];

export function BatchTable({ batches }: { batches: Batch[] }): ReactElement {
  return (
    <Table label="Lots de versements">
      <TableHead>
        <HeaderCell>Lot</HeaderCell>
        <HeaderCell numeric>Affiliés</HeaderCell>
        <HeaderCell numeric>Montant</HeaderCell>
        <HeaderCell>État</HeaderCell>
        <HeaderCell numeric>Actions</HeaderCell>
      </TableHead>
      <tbody>
        {batches.map((batch) => (
          <BatchRow key={batch.id} {...batch} />
        ))}
      </tbody>
    </Table>
  );
}

function BatchRow({
  id,
  createdAtMs,
  paidAtMs,
  affiliates,
  withoutIban,
  cents,
}: Batch): ReactElement {
  const timeZone = useTimeZone();
  const isOpen = paidAtMs === null;
  const fields = { batch_id: String(id) };
  const which = <span className="sr-only"> (lot n° {id})</span>;
  return (
    <Row>
      <Cell>
        N° {id} du {formatDate(createdAtMs, timeZone)}
      </Cell>
      <Cell numeric>{formatNumber(affiliates)}</Cell>
      <Cell numeric>{formatEuros(cents)}</Cell>
      <Cell className="space-x-1.5">
        <Badge tone={isOpen ? "info" : "success"}>
          {isOpen ? "À payer" : `Payé le ${formatDate(paidAtMs, timeZone)}`}
        </Badge>
        {isOpen && withoutIban > 0 && <Badge tone="warning">{withoutIban} sans IBAN</Badge>}
      </Cell>
      <Cell>
        <div className="flex justify-end gap-2">
          <a
            href={`/admin/affiliate/batches/${id}/export.csv`}
            className={buttonClass({ variant: "secondary", size: "sm" })}
          >
            CSV{which}
          </a>
          {isOpen && (
            <>
              <ActionButton name="pay-batch" fields={fields}>
                Marquer payé{which}
              </ActionButton>
              <ActionButton name="cancel-batch" fields={fields} variant="danger">
                Annuler{which}
              </ActionButton>
            </>
          )}
        </div>
      </Cell>
    </Row>
  );
}
