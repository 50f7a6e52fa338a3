import { ReceiptText } from "lucide-react";
import type { ReactElement } from "react";
import { formatDate } from "~/copy/format";
import { formatAmount } from "~/copy/ledger/amounts";
import { LINE_NAMES, SALE_KINDS } from "~/copy/tax/form";
import { PARIS } from "~/domain/paris";
import { FORM_LINES } from "~/domain/tax/form-2086";
import type { TaxLine } from "~/domain/tax/report";
import { ButtonLink } from "~/ui/button";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { Private } from "~/ui/private";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { Gain, InEuros } from "./euros";

/** As on the paper form. */
const SALES_PER_BLOCK = 5;

interface SalesCardProps {
  year: number;
  items: TaxLine[];
  offset: number;
  page: number;
  pageCount: number;
}

export function SalesCard({ year, items, offset, page, pageCount }: SalesCardProps): ReactElement {
  const starts = items.map((_, index) => index).filter((index) => index % SALES_PER_BLOCK === 0);
  return (
    <Card>
      <CardHeader
        title="Formulaire 2086"
        description="Une colonne par cession, dans l'ordre où les recopier."
        actions={
          <ButtonLink to="/dashboard/ticket/cash-out" variant="secondary" size="sm">
            Retirer des euros
          </ButtonLink>
        }
      />
      {items.length === 0 && (
        <EmptyState icon={ReceiptText} title={`Aucune cession imposable en ${year}`}>
          Ni vente contre une monnaie, ni paiement : pas de formulaire 2086 à remplir. Les comptes à
          l'étranger se déclarent quand même.
        </EmptyState>
      )}
      <div className="divide-y-4">
        {starts.map((start) => (
          <Block
            key={offset + start}
            first={offset + start + 1}
            sales={items.slice(start, start + SALES_PER_BLOCK)}
          />
        ))}
      </div>
      <PageLinks page={page} hasNext={page < pageCount} />
    </Card>
  );
}

function Block({ first, sales }: { first: number; sales: TaxLine[] }): ReactElement {
  const numbered = sales.map((sale, index) => ({ ...sale, number: first + index }));
  return (
    <Table label={`Cessions à partir de la n° ${first}`}>
      <TableHead>
        <HeaderCell>Ligne</HeaderCell>
        {numbered.map(({ number, kind, sold, account }) => (
          <HeaderCell key={number} numeric className="py-2.5 font-normal">
            <span className="block font-medium text-ink text-sm">Cession {number}</span>{" "}
            <span className="block">
              <Private>{formatAmount(sold)}</Private>
            </span>{" "}
            <span className="ml-auto block max-w-32 truncate md:max-w-48">
              {SALE_KINDS[kind]}, {account}
            </span>
          </HeaderCell>
        ))}
      </TableHead>
      <tbody className="[&_td]:h-9 [&_td]:py-1">
        <Row>
          <LineName line={211} name="Date de la cession" />
          {numbered.map(({ number, timeMs }) => (
            <Cell key={number} numeric>
              {formatDate(timeMs, PARIS)}
            </Cell>
          ))}
        </Row>
        {FORM_LINES.map((line) => (
          <Row key={line} className={line === 224 ? "font-semibold" : undefined}>
            <LineName line={line} {...LINE_NAMES[line]} />
            {numbered.map(({ number, column }) => (
              <Cell key={number} numeric>
                {line === 224 ? <Gain euros={column[line]} /> : <InEuros euros={column[line]} />}
              </Cell>
            ))}
          </Row>
        ))}
      </tbody>
    </Table>
  );
}

type LineNameProps = { line: number; name: string; short?: string };

function LineName({ line, name, short = "Date" }: LineNameProps): ReactElement {
  return (
    <th scope="row" className="pr-3 pl-4 text-left font-normal text-muted sm:pl-5">
      <span className="mr-2 font-medium text-ink tabular-nums">{line}</span>{" "}
      <span className="max-md:hidden">{name}</span>
      <span className="md:hidden">{short}</span>
    </th>
  );
}
