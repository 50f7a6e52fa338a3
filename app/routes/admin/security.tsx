import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { AUDIT_ACTIONS, describeAuditDetail } from "~/copy/admin";
import { formatDateTime, UNKNOWN } from "~/copy/format";
import { RETENTION_DAYS } from "~/domain/retention";
import { loaderFor } from "~/http/loader.server";
import { listAuditLog } from "~/services/audit/list.server";
import { Card, CardHeader } from "~/ui/card";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { useTimeZone } from "../root-data";

export const meta = pageMeta({ title: "Sécurité", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => listAuditLog.fromText(ctx, query));

export default function SecurityPage(): ReactElement {
  const { items, ...paging } = useLoaderData<typeof loader>();
  const timeZone = useTimeZone();
  return (
    <>
      <PageHeader title="Sécurité" />
      <Card>
        <CardHeader
          title="Journal d'audit"
          description={`Qui a changé quoi, sur ${RETENTION_DAYS.auditEntry} jours.`}
        />
        <Table label="Journal d'audit">
          <TableHead>
            <HeaderCell>Date</HeaderCell>
            <HeaderCell>Action</HeaderCell>
            <HeaderCell>Par</HeaderCell>
            <HeaderCell>Compte concerné</HeaderCell>
          </TableHead>
          <tbody>
            {items.map(({ id, atMs, action, detail, actor, subject }) => (
              <Row key={id}>
                <Cell className="text-muted tabular-nums">{formatDateTime(atMs, timeZone)}</Cell>
                <Cell>
                  {AUDIT_ACTIONS[action]}
                  {detail && <span className="text-muted"> : {describeAuditDetail(detail)}</span>}
                </Cell>
                <Cell>{actor ?? UNKNOWN}</Cell>
                <Cell>{subject ?? UNKNOWN}</Cell>
              </Row>
            ))}
          </tbody>
        </Table>
        <PageLinks {...paging} />
      </Card>
    </>
  );
}
