import { useLoaderData } from "@remix-run/react";
import { FileCheck } from "lucide-react";
import type { ReactElement } from "react";
import { formatEuros } from "~/copy/billing";
import { REQUEST_NAMES, REQUEST_STATUS_NAMES } from "~/copy/contract-requests";
import { formatDateTime } from "~/copy/format";
import type { Receipt } from "~/domain/billing/requests";
import { loaderFor } from "~/http/loader.server";
import { useTimeZone } from "~/routes/root-data";
import { listRequests } from "~/services/billing/requests/list.server";
import { Badge } from "~/ui/badge";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";

export const meta = pageMeta({ title: "Résiliations", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => listRequests.fromText(ctx, query));

export default function RequestsPage(): ReactElement {
  const requests = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Résiliations et rétractations"
        description="Une demande confirmée s'exécute seule. Si elle reste « En cours », Stripe ne répond pas ou refuse : elle est retentée toutes les cinq minutes."
        back={{ to: "/admin/finances", label: "Finances" }}
      />
      <Card>
        {requests.items.length === 0 ? (
          <EmptyState icon={FileCheck} title="Aucune demande">
            Celles faites depuis le pied de page ou l'onglet Abonnement paraîtront ici.
          </EmptyState>
        ) : (
          <Table label="Demandes">
            <TableHead>
              <HeaderCell>Reçue le</HeaderCell>
              <HeaderCell>Demande</HeaderCell>
              <HeaderCell>Auteur</HeaderCell>
              <HeaderCell>État</HeaderCell>
              <HeaderCell numeric>Remboursé</HeaderCell>
            </TableHead>
            <tbody>
              {requests.items.map((request) => (
                <RequestRow key={request.reference} {...request} />
              ))}
            </tbody>
          </Table>
        )}
        <PageLinks {...requests} />
      </Card>
    </>
  );
}

function RequestRow(request: Receipt & { hasAccount: boolean }): ReactElement {
  const { reference, kind, name, email, status, hasAccount } = request;
  return (
    <Row>
      <Cell>{formatDateTime(request.requestedAtMs, useTimeZone())}</Cell>
      <Cell>
        <p>{REQUEST_NAMES[kind]}</p>
        <p className="font-mono text-faint text-xs">{reference}</p>
      </Cell>
      <Cell>
        <p className="max-w-56 truncate">{name ?? "Compte supprimé"}</p>
        <p className="text-faint text-xs">{email}</p>
      </Cell>
      <Cell>
        <Badge tone={status === "pending" ? "warning" : "neutral"}>
          {hasAccount ? REQUEST_STATUS_NAMES[status] : "Adresse inconnue"}
        </Badge>
      </Cell>
      <Cell numeric>{formatEuros(request.refundedCents)}</Cell>
    </Row>
  );
}
