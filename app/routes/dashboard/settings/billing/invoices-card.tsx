import { ReceiptText } from "lucide-react";
import type { ReactElement } from "react";
import { formatEuros, INVOICE_STATE_NAMES } from "~/copy/billing";
import { formatDate, UNKNOWN } from "~/copy/format";
import type { Invoice } from "~/domain/billing/records";
import { useTimeZone } from "~/routes/root-data";
import type { Page } from "~/services/paging";
import { Badge } from "~/ui/badge";
import { buttonClass } from "~/ui/button";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";

export function InvoicesCard({ invoices }: { invoices: Page<Invoice> }): ReactElement {
  return (
    <Card>
      <CardHeader title="Factures" />
      {invoices.items.length === 0 ? (
        <EmptyState icon={ReceiptText} title="Aucune facture">
          La première paraîtra ici après votre premier prélèvement.
        </EmptyState>
      ) : (
        <Table label="Factures">
          <TableHead>
            <HeaderCell>Facture</HeaderCell>
            <HeaderCell>Total TTC</HeaderCell>
            <HeaderCell numeric>Document</HeaderCell>
          </TableHead>
          <tbody>
            {invoices.items.map((invoice) => (
              <InvoiceRow key={invoice.id} {...invoice} />
            ))}
          </tbody>
        </Table>
      )}
      <PageLinks {...invoices} />
    </Card>
  );
}

function InvoiceRow(invoice: Invoice): ReactElement {
  const { createdAtMs, number, totalCents, state, refundedCents, disputedCents, url } = invoice;
  const isDue = state === "open" || state === "uncollectible";
  return (
    <Row>
      <Cell>
        <p>{formatDate(createdAtMs, useTimeZone())}</p>
        <p className="text-faint text-xs">{number ?? UNKNOWN}</p>
      </Cell>
      <Cell>
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1 tabular-nums">
          <span>{formatEuros(totalCents)}</span>
          <Badge tone={isDue ? "warning" : "neutral"}>{INVOICE_STATE_NAMES[state]}</Badge>
          {refundedCents > 0 && <Badge tone="info">{formatEuros(refundedCents)} remboursés</Badge>}
          {disputedCents > 0 && <Badge tone="warning">Contestée</Badge>}
        </div>
      </Cell>
      <Cell numeric>
        {url && (
          <a
            href={url}
            className={buttonClass({ variant: isDue ? "primary" : "secondary", size: "sm" })}
          >
            {isDue ? "Régler" : "Voir"}
            <span className="sr-only"> la facture {number}</span>
          </a>
        )}
      </Cell>
    </Row>
  );
}
