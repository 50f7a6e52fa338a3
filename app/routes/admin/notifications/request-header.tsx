import type { ReactElement, ReactNode } from "react";
import { STATUS_FOR_STAFF } from "~/copy/support";
import type { RequestStatus } from "~/domain/support/requests";
import { Badge } from "~/ui/badge";
import { ActionButton } from "~/ui/forms/action-button";
import { PageHeader } from "~/ui/page-header";
import { REQUEST_TONES } from "~/ui/thread";

interface RequestHeaderProps {
  subject: string | null;
  status: RequestStatus;
  isPriority?: boolean;
  /** Who wrote. */
  children: ReactNode;
}

export function RequestHeader(props: RequestHeaderProps): ReactElement {
  const { subject, status, isPriority, children } = props;
  return (
    <>
      <PageHeader
        title={subject ?? "Sans sujet"}
        description={children}
        back={{ to: "/admin/notifications", label: "Réception" }}
      />
      <div className="flex max-w-3xl flex-wrap items-center gap-2">
        <Badge tone={REQUEST_TONES[status]}>{STATUS_FOR_STAFF[status]}</Badge>
        {isPriority && <Badge tone="accent">Prioritaire</Badge>}
        <span className="grow" />
        {status !== "open" && <ActionButton name="reopen">Remettre à traiter</ActionButton>}
        {status !== "closed" && <ActionButton name="close">Fermer</ActionButton>}
      </div>
    </>
  );
}
