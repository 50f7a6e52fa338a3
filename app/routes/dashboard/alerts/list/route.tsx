import { useLoaderData } from "@remix-run/react";
import { BellRing } from "lucide-react";
import type { ReactElement } from "react";
import { ALERTS } from "~/copy/alerts/messages";
import { MAX_ALERTS } from "~/domain/alerts/alert";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { deleteAlert, pauseAlert, resumeAlert } from "~/services/alerts/change.server";
import { listAlerts } from "~/services/alerts/list.server";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { pageMeta } from "~/ui/page-meta";
import { AlertsHeader } from "../header";
import { AlertRow } from "./alert-row";
import { Warnings } from "./warnings";

export const meta = pageMeta({ title: "Alertes", isPrivate: true });

export const loader = loaderFor("member", ({ ctx }) => listAlerts(ctx, {}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  "pause-alert": (args) => backWithToast(args, args.submit(pauseAlert), ALERTS.paused),
  "resume-alert": (args) => backWithToast(args, args.submit(resumeAlert), ALERTS.resumed),
  "delete-alert": (args) => backWithToast(args, args.submit(deleteAlert), ALERTS.deleted),
});

export default function AlertsPage(): ReactElement {
  const list = useLoaderData<typeof loader>();
  const { items, hasPlan, usable } = list;
  return (
    <>
      <AlertsHeader current="list" />
      <Warnings {...list} />
      <Card>
        {items.length === 0 ? (
          <EmptyState icon={BellRing} title="Aucune alerte">
            Créez-en une sur un prix, une variation, un indicateur, une figure, un signal ou une
            actualité.
          </EmptyState>
        ) : (
          <>
            <CardHeader title="Vos alertes" description={`${items.length} sur ${MAX_ALERTS}`} />
            <ul className="divide-y">
              {items.map((alert) => (
                <AlertRow key={alert.id} alert={alert} hasPlan={hasPlan} usable={usable} />
              ))}
            </ul>
          </>
        )}
      </Card>
    </>
  );
}
