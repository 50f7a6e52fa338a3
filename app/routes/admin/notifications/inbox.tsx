import { useLoaderData } from "@remix-run/react";
import { Inbox } from "lucide-react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { STATUS_FOR_STAFF } from "~/copy/support";
import { inboxPath } from "~/domain/support/requests";
import { loaderFor } from "~/http/loader.server";
import { listInbox } from "~/services/support/inbox.server";
import { Badge } from "~/ui/badge";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { TextLink } from "~/ui/text-link";
import { REQUEST_TONES } from "~/ui/thread";
import { useTimeZone } from "../../root-data";
import { MessagesHeader, StateFilter } from "./header";

export const meta = pageMeta({ title: "Messages", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => listInbox.fromText(ctx, query));

export default function InboxPage(): ReactElement {
  const { items, search, show, ...paging } = useLoaderData<typeof loader>();
  const timeZone = useTimeZone();
  return (
    <>
      <MessagesHeader current="inbox" />
      <Card>
        <CardHeader
          title="Demandes et messages de contact"
          description={
            show === "open"
              ? "Les prioritaires d'abord, puis la plus longue attente."
              : "Les plus récents d'abord."
          }
          actions={
            <SearchForm label="Email, sujet ou texte" search={search}>
              <StateFilter show={show} names={STATUS_FOR_STAFF} />
            </SearchForm>
          }
        />
        {items.length === 0 && (
          <EmptyState icon={Inbox} title="Aucun message">
            {search || show !== "open"
              ? "Essayez d'autres mots, ou un autre état."
              : "Une notification vous préviendra dès que quelqu'un écrira."}
          </EmptyState>
        )}
        <div className="divide-y">
          {items.map(({ kind, id, email, subject, excerpt, status, isPriority, sinceMs }) => (
            <article key={id} className="space-y-1.5 px-4 py-4 text-sm sm:px-5">
              <div className="flex flex-wrap items-center gap-2">
                <h3 className="mr-auto min-w-0">
                  <TextLink to={inboxPath(kind, id)}>{subject ?? "Sans sujet"}</TextLink>
                </h3>
                {isPriority && <Badge tone="accent">Prioritaire</Badge>}
                <Badge tone={REQUEST_TONES[status]}>{STATUS_FOR_STAFF[status]}</Badge>
              </div>
              <p className="line-clamp-2 max-w-3xl text-muted">{excerpt}</p>
              <p className="text-faint text-xs">
                {kind === "ticket" ? "Membre" : "Contact"} · {email} ·{" "}
                {formatDateTime(sinceMs, timeZone)}
              </p>
            </article>
          ))}
        </div>
        <PageLinks {...paging} />
      </Card>
    </>
  );
}
