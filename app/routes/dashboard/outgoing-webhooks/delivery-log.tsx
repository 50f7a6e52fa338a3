import { Send } from "lucide-react";
import type { ReactElement } from "react";
import { formatDateTime, plural } from "~/copy/format";
import { describeFailure, WEBHOOK_STATUS_NAMES } from "~/copy/outgoing-webhooks";
import type { WebhookStatus } from "~/domain/outgoing-webhooks/delivery";
import { RETENTION_DAYS } from "~/domain/retention";
import type { EndpointView } from "~/services/outgoing-webhooks/read.server";
import { Badge, type BadgeTone } from "~/ui/badge";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { useTimeZone } from "../../root-data";

type Log = EndpointView["log"];

const TONES: Readonly<Record<WebhookStatus, BadgeTone>> = {
  pending: "info",
  sent: "success",
  failed: "error",
  expired: "warning",
  cancelled: "neutral",
};

export function DeliveryLog({ items, ...paging }: Log): ReactElement {
  return (
    <Card>
      <CardHeader
        title="Envois"
        description={`Conservés ${RETENTION_DAYS.webhookMessage} jours.`}
      />
      {items.length === 0 && (
        <EmptyState icon={Send} title="Aucun envoi">
          Enregistrez une adresse, puis envoyez un essai : il s'inscrira ici.
        </EmptyState>
      )}
      <ul className="divide-y">
        {items.map((message) => (
          <Message key={message.id} {...message} />
        ))}
      </ul>
      <PageLinks {...paging} />
    </Card>
  );
}

function Message(message: Log["items"][number]): ReactElement {
  const { id, type, status, cause, httpStatus, attempts, body, createdAtMs } = message;
  return (
    <li className="space-y-1.5 p-4 text-sm sm:px-5">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <span className="font-medium font-mono">{type}</span>
        <Badge tone={TONES[status]}>{WEBHOOK_STATUS_NAMES[status]}</Badge>
        <span className="text-faint text-xs">
          {formatDateTime(createdAtMs, useTimeZone())} · {plural(attempts, "tentative")}
        </span>
      </div>
      {cause && <p className="text-muted">{describeFailure(cause, httpStatus)}</p>}
      <details>
        <summary className="w-fit cursor-pointer text-muted text-xs/6">Contenu</summary>
        <pre className="wrap-anywhere mt-1 whitespace-pre-wrap rounded-lg border bg-canvas p-3 text-xs/5">
          {`webhook-id: ${id}\n\n${JSON.stringify(JSON.parse(body), null, 2)}`}
        </pre>
      </details>
    </li>
  );
}
