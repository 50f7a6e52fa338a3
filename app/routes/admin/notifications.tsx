import { useLoaderData } from "@remix-run/react";
import { Inbox, Reply } from "lucide-react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { loaderFor } from "~/http/loader.server";
import { listContactMessages } from "~/services/contact/list-messages.server";
import { buttonClass } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { useTimeZone } from "../root-data";

export const meta = pageMeta({ title: "Messages", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) =>
  listContactMessages.fromText(ctx, query),
);

export default function MessagesPage(): ReactElement {
  const { items, ...paging } = useLoaderData<typeof loader>();
  const timeZone = useTimeZone();
  return (
    <>
      <PageHeader
        title="Messages"
        description="Ce que les visiteurs ont écrit depuis la page Contact."
      />
      <Card>
        {items.length === 0 && (
          <EmptyState icon={Inbox} title="Aucun message">
            Une notification vous préviendra dès qu'un visiteur écrira.
          </EmptyState>
        )}
        <div className="divide-y">
          {items.map(({ id, name, email, subject, message, createdAtMs }) => (
            <article key={id} className="space-y-2 px-4 py-4 text-sm sm:px-5">
              <h2 className="font-medium">{subject ?? "Sans sujet"}</h2>
              <p className="text-faint text-xs">
                {name} · {email} · {formatDateTime(createdAtMs, timeZone)}
              </p>
              <p className="max-w-3xl whitespace-pre-wrap text-muted">{message}</p>
              <a
                href={replyAddress(email, subject)}
                className={buttonClass({ variant: "secondary", size: "sm" })}
              >
                <Reply />
                Répondre par email
              </a>
            </article>
          ))}
        </div>
        <PageLinks {...paging} />
      </Card>
    </>
  );
}

function replyAddress(email: string, subject: string | null): string {
  const title = `Re : ${subject ?? "votre message à Vigie"}`;
  return `mailto:${encodeURIComponent(email).replace("%40", "@")}?subject=${encodeURIComponent(title)}`;
}
