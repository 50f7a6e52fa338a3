import { useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import type { Performance } from "~/services/signals/read-performance.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Pager } from "~/ui/pager";
import { SignalTable } from "~/ui/signals/signal-table";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { useTimeZone } from "../../root-data";

export function OpenSeals({ items, ...paging }: Performance["sealed"]): ReactElement {
  const timeZone = useTimeZone();
  return (
    <Card id="seals" className="scroll-mt-24">
      <CardHeader
        title="Signaux en cours"
        description="Seul leur sceau est public. Chacun doit être révélé, au plus tard un jour après son échéance."
      />
      {items.length === 0 ? (
        <CardBody className="text-muted text-sm">Aucun sceau à afficher.</CardBody>
      ) : (
        <Table label="Sceaux des signaux en cours">
          <TableHead>
            <HeaderCell>Sceau</HeaderCell>
            <HeaderCell>Inscrit le</HeaderCell>
            <HeaderCell>Échéance</HeaderCell>
            <HeaderCell>Empreinte</HeaderCell>
          </TableHead>
          <tbody>
            {items.map(({ seq, atMs, expiresAtMs, commitment }) => (
              <Row key={seq} className="tabular-nums">
                <Cell>n° {seq}</Cell>
                <Cell>{formatDateTime(atMs, timeZone)}</Cell>
                <Cell>{formatDateTime(expiresAtMs, timeZone)}</Cell>
                <Cell className="font-mono text-muted text-xs">{commitment}</Cell>
              </Row>
            ))}
          </tbody>
        </Table>
      )}
      <ListPager parameter="seals" label="Pages des sceaux" {...paging} />
    </Card>
  );
}

export function ClosedSignals({ items, ...paging }: Performance["closed"]): ReactElement {
  const timeZone = useTimeZone();
  return (
    <Card id="page" className="scroll-mt-24">
      <CardHeader title="Signaux révélés" description="Tous, du dernier clôturé au premier." />
      {items.length === 0 ? (
        <CardBody className="text-muted text-sm">Aucun signal révélé à afficher.</CardBody>
      ) : (
        <SignalTable label="Signaux révélés" signals={items} timeZone={timeZone} />
      )}
      <ListPager parameter="page" label="Pages des signaux révélés" {...paging} />
    </Card>
  );
}

type ListPagerProps = { parameter: string; label: string; page: number; hasNext: boolean };

/** Each list has its own parameter, which is also the id of the card to come back to. */
function ListPager({ parameter, label, page, hasNext }: ListPagerProps): ReactElement {
  const [current] = useSearchParams();
  const addressOf = (target: number): string =>
    `?${new URLSearchParams({ ...Object.fromEntries(current), [parameter]: String(target) })}#${parameter}`;
  return (
    <Pager
      label={label}
      previous={page > 1 ? addressOf(page - 1) : null}
      next={hasNext ? addressOf(page + 1) : null}
    >
      Page {page}
    </Pager>
  );
}
