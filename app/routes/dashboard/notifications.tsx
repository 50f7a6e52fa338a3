import { Link, useLoaderData } from "@remix-run/react";
import { Bell } from "lucide-react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { listNotifications } from "~/services/notifications/list.server";
import { markNotificationsRead } from "~/services/notifications/mark-read.server";
import { Badge } from "~/ui/badge";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { ActionButton } from "~/ui/forms/action-button";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { useTimeZone } from "../root-data";

export const meta = pageMeta({ title: "Notifications", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) =>
  listNotifications.fromText(ctx, query),
);

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  "mark-read": (args) =>
    backWithToast(args, args.submit(markNotificationsRead), "Notifications marquées comme lues"),
});

export default function NotificationsPage(): ReactElement {
  const { items, ...paging } = useLoaderData<typeof loader>();
  const timeZone = useTimeZone();
  const newestUnread = items.find(({ readAtMs }) => readAtMs === null);
  return (
    <>
      <PageHeader
        title="Notifications"
        actions={
          newestUnread && (
            <ActionButton name="mark-read" fields={{ up_to: String(newestUnread.id) }}>
              Tout marquer comme lu
            </ActionButton>
          )
        }
      />
      <Card>
        {items.length === 0 && (
          <EmptyState icon={Bell} title="Rien de nouveau">
            Ce qui concerne votre compte s'affichera ici.
          </EmptyState>
        )}
        <ul className="divide-y">
          {items.map(({ id, title, body, path, createdAtMs, readAtMs }) => (
            <li key={id} className="space-y-1 px-4 py-4 text-sm sm:px-5">
              <div className="flex flex-wrap items-center gap-2">
                <Link to={path} className="font-medium hover:underline">
                  {title}
                </Link>
                {readAtMs === null && <Badge tone="accent">Non lue</Badge>}
              </div>
              <p className="text-muted">{body}</p>
              <p className="text-faint text-xs">{formatDateTime(createdAtMs, timeZone)}</p>
            </li>
          ))}
        </ul>
        <PageLinks {...paging} />
      </Card>
    </>
  );
}
