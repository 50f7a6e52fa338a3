import { useLoaderData } from "@remix-run/react";
import { ScrollText } from "lucide-react";
import type { ReactElement } from "react";
import { AUDIT_ACTIONS, describeAuditDetail } from "~/copy/audit";
import { formatDateTime } from "~/copy/format";
import { RETENTION_DAYS } from "~/domain/retention";
import { loaderFor } from "~/http/loader.server";
import { listAuditLog } from "~/services/audit/list.server";
import { Card, CardHeader } from "~/ui/card";
import { Select } from "~/ui/controls/select";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { useTimeZone } from "../../root-data";
import { AccountLink } from "./account-link";
import { SecurityHeader } from "./header";

export const meta = pageMeta({ title: "Sécurité", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => listAuditLog.fromText(ctx, query));

export default function SecurityPage(): ReactElement {
  const { items, search, kind: chosen, ...paging } = useLoaderData<typeof loader>();
  const timeZone = useTimeZone();
  return (
    <>
      <SecurityHeader current="audit" />
      <Card>
        <CardHeader
          title="Journal d'audit"
          description={`Qui a changé quoi, sur ${RETENTION_DAYS.auditEntry} jours. La base refuse toute retouche.`}
          actions={
            <SearchForm label="Email ou identifiant" search={search}>
              <Select key={chosen} name="kind" aria-label="Action" defaultValue={chosen}>
                <option value="">Toutes les actions</option>
                {Object.entries(AUDIT_ACTIONS).map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </Select>
            </SearchForm>
          }
        />
        <Table label="Journal d'audit">
          <TableHead>
            <HeaderCell>Date</HeaderCell>
            <HeaderCell>Action</HeaderCell>
            <HeaderCell>Par</HeaderCell>
            <HeaderCell>Compte concerné</HeaderCell>
          </TableHead>
          <tbody>
            {items.map(({ id, atMs, action, detail, actorId, actor, subjectId, subject }) => (
              <Row key={id}>
                <Cell className="text-muted tabular-nums">{formatDateTime(atMs, timeZone)}</Cell>
                <Cell>
                  {AUDIT_ACTIONS[action]}
                  {detail && <span className="text-muted"> : {describeAuditDetail(detail)}</span>}
                </Cell>
                <Cell>
                  <AccountLink id={actorId} email={actor} />
                </Cell>
                <Cell>
                  <AccountLink id={subjectId} email={subject} />
                </Cell>
              </Row>
            ))}
          </tbody>
        </Table>
        {items.length === 0 && (
          <EmptyState icon={ScrollText} title="Aucune entrée ne correspond">
            Essayez une autre adresse, ou une autre action.
          </EmptyState>
        )}
        <PageLinks {...paging} />
      </Card>
    </>
  );
}
