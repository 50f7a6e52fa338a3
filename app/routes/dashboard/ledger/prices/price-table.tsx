import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { formatAmount } from "~/copy/ledger/amounts";
import type { TypedPrice } from "~/domain/prices/price-data";
import { ActionButton } from "~/ui/forms/action-button";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";

type PriceTableProps = { prices: TypedPrice[]; canWrite: boolean; timeZone: string };

export function PriceTable({ prices, canWrite, timeZone }: PriceTableProps): ReactElement {
  return (
    <Table label="Prix saisis">
      <TableHead>
        <HeaderCell>Actif</HeaderCell>
        <HeaderCell>Date</HeaderCell>
        <HeaderCell numeric>Prix</HeaderCell>
        {canWrite && (
          <HeaderCell>
            <span className="sr-only">Actions</span>
          </HeaderCell>
        )}
      </TableHead>
      <tbody>
        {prices.map(({ asset, atMs, currency, price }) => (
          <Row key={`${asset} ${atMs}`}>
            <Cell className="font-medium">{asset}</Cell>
            <Cell className="text-muted">{formatDateTime(atMs, timeZone)}</Cell>
            <Cell numeric>{formatAmount({ asset: currency, quantity: price })}</Cell>
            {canWrite && (
              <Cell numeric>
                <ActionButton name="delete-price" fields={{ asset, at_ms: String(atMs) }}>
                  Supprimer
                </ActionButton>
              </Cell>
            )}
          </Row>
        ))}
      </tbody>
    </Table>
  );
}
