import { Link, useLoaderData } from "@remix-run/react";
import { ScrollText } from "lucide-react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { RETENTION_DAYS } from "~/domain/retention";
import { loaderFor } from "~/http/loader.server";
import { readAlertLog } from "~/services/alerts/delivery/read-log.server";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { useTimeZone } from "../../../root-data";
import { AlertsHeader } from "../header";
import { MessageStates } from "./message-states";

export const meta = pageMeta({ title: "Journal des alertes", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) => readAlertLog.fromText(ctx, query));

export default function AlertLogPage(): ReactElement {
  const { items, ...paging } = useLoaderData<typeof loader>();
  const timeZone = useTimeZone();
  return (
    <>
      <AlertsHeader current="log" />
      <Card>
        <CardHeader
          title="Déclenchements et envois"
          description={`Conservés ${RETENTION_DAYS.alertFiring} jours.`}
        />
        {items.length === 0 && (
          <EmptyState icon={ScrollText} title="Aucun déclenchement">
            Chaque alerte déclenchée s'inscrira ici, avec le sort de ses messages. Pour essayer,
            envoyez un test depuis l'onglet « Canaux ».
          </EmptyState>
        )}
        <ul className="divide-y">
          {items.map(({ id, title, body, path, firedAtMs, isTest, messages }) => (
            <li
              key={id}
              className="grid gap-x-10 gap-y-3 p-4 text-sm sm:px-5 lg:grid-cols-[3fr_2fr]"
            >
              <div className="wrap-anywhere min-w-0 space-y-1">
                <Link to={path} className="block w-fit font-medium hover:underline">
                  {title}
                </Link>
                <p className="text-muted">{body}</p>
                <p className="text-faint text-xs">{formatDateTime(firedAtMs, timeZone)}</p>
              </div>
              <MessageStates messages={messages} isNotified={!isTest} />
            </li>
          ))}
        </ul>
        <PageLinks {...paging} />
      </Card>
    </>
  );
}
