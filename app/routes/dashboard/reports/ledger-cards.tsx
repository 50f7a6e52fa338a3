import type { ReactElement } from "react";
import { formatDateTime, formatPrice, formatShare, plural } from "~/copy/format";
import { formatAmount, formatQuantity } from "~/copy/ledger/amounts";
import { KIND_NAMES } from "~/copy/ledger/entries";
import type { Amount } from "~/domain/ledger/entry";
import type { MonthlyReport } from "~/services/monthly-report/read.server";
import { Card, CardHeader } from "~/ui/card";
import { Private } from "~/ui/private";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { Money } from "../portfolio/money";

export function HoldingsCard({
  holdings,
  portfolio: { currency },
}: MonthlyReport): ReactElement | null {
  if (holdings.length === 0) return null;
  return (
    <Card>
      <CardHeader title="Positions en fin de mois" />
      <Table label="Positions en fin de mois">
        <TableHead>
          <HeaderCell>Actif</HeaderCell>
          <HeaderCell numeric>Valeur</HeaderCell>
          <HeaderCell numeric>Part</HeaderCell>
          <HeaderCell numeric>Quantité</HeaderCell>
          <HeaderCell numeric>Prix</HeaderCell>
        </TableHead>
        <tbody>
          {holdings.map(({ asset, quantity, price, value, share }) => (
            <Row key={asset}>
              <Cell className="font-medium">{asset}</Cell>
              <Cell numeric>
                <Money amount={value} currency={currency} />
              </Cell>
              <Cell numeric>{formatShare(share)}</Cell>
              <Cell numeric>
                <Private>{formatQuantity(quantity)}</Private>
              </Cell>
              <Cell numeric>{formatPrice(price && Number(price.value), currency)}</Cell>
            </Row>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

export function EntriesCard({
  entries,
  entryCount,
}: MonthlyReport & { entryCount: number }): ReactElement {
  const rest =
    entryCount > entries.length
      ? ` Voici les ${entries.length} premières : le fichier CSV les a toutes.`
      : "";
  return (
    <Card className="[&>div:last-child]:border-b-0">
      <CardHeader
        title="Opérations"
        description={`${plural(entryCount, "opération")} ce mois-là.${rest}`}
      />
      {entryCount > 0 && (
        <Table label="Opérations du mois">
          <TableHead>
            <HeaderCell>Opération</HeaderCell>
            <HeaderCell numeric>Sortie</HeaderCell>
            <HeaderCell numeric>Entrée</HeaderCell>
            <HeaderCell numeric>Frais</HeaderCell>
          </TableHead>
          <tbody>
            {entries.map(({ id, timeMs, kind, account, sent, received, fee }) => (
              <Row key={id} className="break-inside-avoid">
                <Cell>
                  {KIND_NAMES[kind]} <span className="text-muted">· {account}</span>
                  <p className="text-faint text-xs">{formatDateTime(timeMs, "UTC")} UTC</p>
                </Cell>
                <AmountCell amount={sent} />
                <AmountCell amount={received} />
                <AmountCell amount={fee} />
              </Row>
            ))}
          </tbody>
        </Table>
      )}
    </Card>
  );
}

function AmountCell({ amount }: { amount?: Amount }): ReactElement {
  return <Cell numeric>{amount && <Private>{formatAmount(amount)}</Private>}</Cell>;
}
