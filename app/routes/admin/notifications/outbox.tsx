import { useLoaderData } from "@remix-run/react";
import { Send } from "lucide-react";
import type { ReactElement } from "react";
import { formatDateTime, UNKNOWN } from "~/copy/format";
import { LETTER_NAMES, MAIL_STATUS_NAMES, OUTBOX } from "~/copy/outbox";
import { RETENTION_DAYS } from "~/domain/retention";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { listOutbox, retryMail } from "~/services/outbox/admin.server";
import { Badge } from "~/ui/badge";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { ActionButton } from "~/ui/forms/action-button";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { useTimeZone } from "../../root-data";
import { MessagesHeader, StateFilter } from "./header";

export const meta = pageMeta({ title: "Envois", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => listOutbox.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  retry: (args) => backWithToast(args, args.submit(retryMail), OUTBOX.retried),
});

const TONES = {
  pending: "warning",
  sent: "success",
  failed: "error",
  cancelled: "neutral",
} as const;

export default function OutboxPage(): ReactElement {
  const { items, search, show, ...paging } = useLoaderData<typeof loader>();
  const timeZone = useTimeZone();
  return (
    <>
      <MessagesHeader current="outbox" />
      <Card>
        <CardHeader
          title="Emails du service"
          description={`Sur ${RETENTION_DAYS.settledMail} jours, hors campagnes. Leur texte n'est pas gardé.`}
          actions={
            <SearchForm label="Compte, type ou erreur" search={search}>
              <StateFilter show={show} names={MAIL_STATUS_NAMES} />
            </SearchForm>
          }
        />
        {items.length === 0 ? (
          <EmptyState icon={Send} title="Aucun email">
            Essayez d'autres mots, ou un autre état.
          </EmptyState>
        ) : (
          <Table label="Liste des emails">
            <TableHead>
              <HeaderCell>Date</HeaderCell>
              <HeaderCell>Type et compte</HeaderCell>
              <HeaderCell>État</HeaderCell>
              <HeaderCell numeric>Essais</HeaderCell>
              <HeaderCell>Dernière erreur</HeaderCell>
            </TableHead>
            <tbody>
              {items.map(({ id, kind, email, status, attempts, lastError, canRetry, ...times }) => (
                <Row key={id}>
                  <Cell className="text-muted tabular-nums">
                    {formatDateTime(times.createdAtMs, timeZone)}
                  </Cell>
                  <Cell>
                    {LETTER_NAMES[kind] ?? kind}
                    <p className="text-faint text-xs">{email}</p>
                  </Cell>
                  <Cell>
                    <Badge tone={TONES[status]}>{MAIL_STATUS_NAMES[status]}</Badge>
                    {status === "pending" && (
                      <p className="mt-1 text-faint text-xs">
                        Prochain essai : {formatDateTime(times.dueAtMs, timeZone)}
                      </p>
                    )}
                  </Cell>
                  <Cell numeric>{attempts}</Cell>
                  <Cell>
                    <div className="flex items-center justify-between gap-3 text-muted">
                      {lastError ?? UNKNOWN}
                      {canRetry && (
                        <ActionButton name="retry" fields={{ id }}>
                          Réessayer
                        </ActionButton>
                      )}
                    </div>
                  </Cell>
                </Row>
              ))}
            </tbody>
          </Table>
        )}
        <PageLinks {...paging} />
      </Card>
    </>
  );
}
