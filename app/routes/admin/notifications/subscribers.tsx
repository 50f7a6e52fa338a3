import { useLoaderData } from "@remix-run/react";
import { Download, Mail } from "lucide-react";
import type { ReactElement } from "react";
import { SUBSCRIBER_STATES, SUBSCRIBERS } from "~/copy/campaigns";
import { formatDate } from "~/copy/format";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { listSubscribers, removeSubscriber } from "~/services/newsletter/subscribers.server";
import { Badge } from "~/ui/badge";
import { buttonClass } from "~/ui/button";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { Confirm } from "~/ui/forms/confirm";
import { Notice } from "~/ui/notice";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { useTimeZone } from "../../root-data";
import { MessagesHeader, StateFilter } from "./header";

export const meta = pageMeta({ title: "Abonnés", isPrivate: true });

export const loader = loaderFor("admin", async ({ ctx, query }) => ({
  ...(await listSubscribers.fromText(ctx, query)),
  lacksWebhook: Boolean(ctx.config.resendApiKey && !ctx.config.resendWebhookSecret),
}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  remove: (args) => backWithToast(args, args.submit(removeSubscriber), SUBSCRIBERS.removed),
});

export default function SubscribersPage(): ReactElement {
  const { items, search, show, lacksWebhook, ...paging } = useLoaderData<typeof loader>();
  const timeZone = useTimeZone();
  return (
    <>
      <MessagesHeader current="subscribers" />
      {lacksWebhook && (
        <Notice tone="warning" title="Les retours et les plaintes ne sont pas reçus">
          Déclarez /webhooks/resend chez Resend, puis renseignez RESEND_WEBHOOK_SECRET.
        </Notice>
      )}
      <Card>
        <CardHeader
          title="Abonnés à la newsletter"
          actions={
            <>
              <SearchForm label="Email" search={search}>
                <StateFilter show={show} names={{ active: "Actifs", stopped: "Envois arrêtés" }} />
              </SearchForm>
              <a
                href="/admin/notifications/subscribers.csv"
                className={buttonClass({ variant: "secondary" })}
              >
                <Download />
                Tout exporter
              </a>
            </>
          }
        />
        {items.length === 0 ? (
          <EmptyState icon={Mail} title="Aucun abonné">
            {search || show !== "all"
              ? "Essayez une autre adresse, ou un autre état."
              : "Les visiteurs s'inscrivent au pied des pages publiques."}
          </EmptyState>
        ) : (
          <Table label="Liste des abonnés">
            <TableHead>
              <HeaderCell>Email</HeaderCell>
              <HeaderCell>État</HeaderCell>
              <HeaderCell>Inscription</HeaderCell>
              <HeaderCell>Depuis la page</HeaderCell>
              <HeaderCell>Action</HeaderCell>
            </TableHead>
            <tbody>
              {items.map(({ id, email, stopCause, subscribedAtMs, source }) => (
                <Row key={id}>
                  <Cell>{email}</Cell>
                  <Cell>
                    <Badge tone={stopCause ? "warning" : "success"}>
                      {SUBSCRIBER_STATES[stopCause ?? "active"]}
                    </Badge>
                  </Cell>
                  <Cell className="text-muted">{formatDate(subscribedAtMs, timeZone)}</Cell>
                  <Cell className="max-w-48 truncate text-muted">{source}</Cell>
                  <Cell>
                    <Confirm label="Retirer" name="remove" fields={{ id }}>
                      L'adresse sera effacée.
                    </Confirm>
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
