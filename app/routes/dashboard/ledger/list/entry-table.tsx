import type { ReactElement } from "react";
import { formatDate, formatDateTime } from "~/copy/format";
import { formatAmount } from "~/copy/ledger/amounts";
import { ANSWER_NAMES } from "~/copy/ledger/answers";
import { KIND_NAMES } from "~/copy/ledger/entries";
import type { Amount, Entry } from "~/domain/ledger/entry";
import { Private } from "~/ui/private";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { TextLink } from "~/ui/text-link";
import { entryPath } from "../paths";

type Shown = { canWrite: boolean; timeZone: string };

export function EntryTable({ entries, ...shown }: Shown & { entries: Entry[] }): ReactElement {
  return (
    <Table label="Opérations">
      <TableHead>
        <HeaderCell className="max-sm:hidden">Date</HeaderCell>
        <HeaderCell className="max-sm:pl-4">Type</HeaderCell>
        <HeaderCell className="max-sm:hidden">Compte</HeaderCell>
        <HeaderCell numeric>Sortie</HeaderCell>
        <HeaderCell numeric>Entrée</HeaderCell>
        <HeaderCell numeric>Frais</HeaderCell>
        {shown.canWrite && (
          <HeaderCell>
            <span className="sr-only">Actions</span>
          </HeaderCell>
        )}
      </TableHead>
      <tbody>
        {entries.map((entry) => (
          <EntryRow key={entry.id} entry={entry} {...shown} />
        ))}
      </tbody>
    </Table>
  );
}

function EntryRow({ entry, canWrite, timeZone }: Shown & { entry: Entry }): ReactElement {
  const { kind, account, toAccount, sent, received, fee, cash, answer, note } = entry;
  const when = formatDateTime(entry.timeMs, timeZone);
  const where = toAccount ? `${account} → ${toAccount}` : account;
  const explanation = answer && ANSWER_NAMES[sent ? "withdrawal" : "deposit"][answer.kind];
  const detail = [explanation, note].filter(Boolean).join(" · ");
  return (
    <Row>
      <Cell className="text-muted tabular-nums max-sm:hidden">{when}</Cell>
      <Cell className="max-sm:pl-4">
        <span className="font-medium">{KIND_NAMES[kind]}</span>
        <span className="block max-w-28 text-muted text-xs sm:hidden">
          {formatDate(entry.timeMs, timeZone)}
          <span className="block truncate">{where}</span>
        </span>
        {detail && (
          <span className="block max-w-28 sm:max-w-56 truncate text-faint text-xs">{detail}</span>
        )}
      </Cell>
      <Cell className="max-w-56 truncate max-sm:hidden">{where}</Cell>
      <AmountsCell amounts={[sent, cash?.direction === "paid" ? cash : undefined]} />
      <AmountsCell amounts={[received, cash?.direction === "received" ? cash : undefined]} />
      <AmountsCell amounts={[fee]} className="text-muted" />
      {canWrite && (
        <Cell numeric>
          <TextLink to={entryPath(entry)} aria-label={`Modifier : ${KIND_NAMES[kind]} du ${when}`}>
            Modifier
          </TextLink>
        </Cell>
      )}
    </Row>
  );
}

type AmountsCellProps = { amounts: (Amount | undefined)[]; className?: string };

function AmountsCell({ amounts, className }: AmountsCellProps): ReactElement {
  const text = amounts.flatMap((amount) => (amount ? formatAmount(amount) : [])).join(" + ");
  return (
    <Cell numeric className={className}>
      {text && <Private>{text}</Private>}
    </Cell>
  );
}
