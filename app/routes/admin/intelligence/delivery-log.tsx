import { Inbox } from "lucide-react";
import type { ReactElement } from "react";
import { formatDateTime, plural } from "~/copy/format";
import { STATUS_NAMES } from "~/copy/intel/webhooks";
import { KEPT_DAYS } from "~/domain/intel/sources";
import type { DeliveryStatus } from "~/domain/intel/webhooks";
import type { IntelAdmin } from "~/services/intel/read-admin.server";
import { Badge, type BadgeTone } from "~/ui/badge";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { ActionButton } from "~/ui/forms/action-button";
import { PageLinks } from "~/ui/page-links";
import { useTimeZone } from "../../root-data";
import { Code } from "./examples";
import { ListRow } from "./list-row";

const TONES: Record<DeliveryStatus, BadgeTone> = {
  pending: "neutral",
  published: "success",
  rejected: "error",
  withdrawn: "warning",
};

export function DeliveryLog({ deliveries }: IntelAdmin): ReactElement {
  return (
    <Card id="journal">
      <CardHeader
        title="Journal des réceptions"
        description={`Conservé ${KEPT_DAYS.deliveries} jours. Rejouer un message le republie s'il manque, sans jamais le doubler.`}
      />
      {deliveries.items.length === 0 && (
        <EmptyState icon={Inbox} title="Aucune réception">
          Créez une source, puis lancez la commande d'essai affichée avec son secret.
        </EmptyState>
      )}
      <ul className="divide-y">
        {deliveries.items.map((delivery) => (
          <DeliveryRow key={delivery.id} {...delivery} />
        ))}
      </ul>
      <PageLinks {...deliveries} />
    </Card>
  );
}

function DeliveryRow(delivery: IntelAdmin["deliveries"]["items"][number]): ReactElement {
  const { id, name, outline, body, status, repeats, receivedAtMs } = delivery;
  const fields = { delivery_id: id };
  const badge = <Badge tone={TONES[status]}>{STATUS_NAMES[status]}</Badge>;
  const actions = status !== "rejected" && (
    <>
      {status === "published" && (
        <ActionButton name="withdraw-delivery" fields={fields} variant="ghost">
          Retirer
        </ActionButton>
      )}
      <ActionButton name="replay-delivery" fields={fields}>
        Rejouer
      </ActionButton>
    </>
  );
  return (
    <ListRow title={outline} badge={badge} actions={actions}>
      <details>
        <summary className="w-fit rounded-sm py-0.5 hover:text-ink">
          {name} · {formatDateTime(receivedAtMs, useTimeZone())}
          {repeats > 0 && ` · ${plural(repeats, "renvoi ignoré", "renvois ignorés")}`}
        </summary>
        <Code text={body} />
      </details>
    </ListRow>
  );
}
