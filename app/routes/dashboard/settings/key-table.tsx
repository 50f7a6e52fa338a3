import { KeyRound } from "lucide-react";
import type { ReactElement } from "react";
import { formatDate } from "~/copy/format";
import { SCOPE_NAMES } from "~/copy/members";
import type { listApiKeys } from "~/services/api-keys/list.server";
import { EmptyState } from "~/ui/empty-state";
import { ActionButton } from "~/ui/forms/action-button";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { useTimeZone } from "../../root-data";

export function KeyTable({
  keys,
}: {
  keys: Awaited<ReturnType<typeof listApiKeys>>;
}): ReactElement {
  const timeZone = useTimeZone();
  if (keys.length === 0) {
    return (
      <EmptyState icon={KeyRound} title="Aucune clé">
        Créez une clé par programme. Vous pourrez en révoquer une sans gêner les autres.
      </EmptyState>
    );
  }
  return (
    <Table label="Clés d'API">
      <TableHead>
        <HeaderCell>Clé</HeaderCell>
        <HeaderCell>Droits</HeaderCell>
        <HeaderCell>Créée le</HeaderCell>
        <HeaderCell>Dernier usage</HeaderCell>
        <HeaderCell numeric>Action</HeaderCell>
      </TableHead>
      <tbody>
        {keys.map(({ id, name, ending, scope, createdAtMs, lastUsedAtMs }) => (
          <Row key={id}>
            <Cell>
              <p className="max-w-48 truncate font-medium">{name}</p>
              <p className="font-mono text-faint text-xs">…{ending}</p>
            </Cell>
            <Cell>{SCOPE_NAMES[scope]}</Cell>
            <Cell>{formatDate(createdAtMs, timeZone)}</Cell>
            <Cell>{lastUsedAtMs ? formatDate(lastUsedAtMs, timeZone) : "Jamais"}</Cell>
            <Cell numeric>
              <ActionButton name="revoke-api-key" fields={{ key_id: id }} variant="danger">
                Révoquer<span className="sr-only"> {name}</span>
              </ActionButton>
            </Cell>
          </Row>
        ))}
      </tbody>
    </Table>
  );
}
