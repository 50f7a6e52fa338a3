import { Fragment, type ReactElement } from "react";
import { CAUSE_TEXTS, CHANNEL_NAMES } from "~/copy/alerts/messages";
import { formatDateTime, plural } from "~/copy/format";
import type { LoggedMessage } from "~/services/alerts/delivery/read-log.server";
import { Badge, type BadgeTone } from "~/ui/badge";
import { useTimeZone } from "../../../root-data";

const STATES: Readonly<Record<LoggedMessage["status"], { tone: BadgeTone; label: string }>> = {
  pending: { tone: "neutral", label: "En attente" },
  held: { tone: "info", label: "Retenu" },
  sent: { tone: "success", label: "Envoyé" },
  failed: { tone: "error", label: "Échec" },
  expired: { tone: "warning", label: "Expiré" },
};

type Props = { messages: LoggedMessage[]; isNotified: boolean };

export function MessageStates({ messages, isNotified }: Props): ReactElement {
  const timeZone = useTimeZone();
  return (
    <dl className="grid grid-cols-[5.5rem_1fr] content-start items-baseline gap-y-1.5">
      {isNotified && (
        <>
          <dt className="text-muted">Notification</dt>
          <dd>
            <Badge tone="success">Affichée</Badge>
          </dd>
        </>
      )}
      {messages.map((message) => (
        <Fragment key={message.channel}>
          <dt className="text-muted">{CHANNEL_NAMES[message.channel]}</dt>
          <dd className="text-muted text-xs/5">
            <Badge tone={STATES[message.status].tone} className="mr-1">
              {STATES[message.status].label}
            </Badge>{" "}
            {explain(message, timeZone)}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

function explain(message: LoggedMessage, timeZone: string): string {
  const { status, cause, httpStatus, attempts, dueAtMs } = message;
  const due = formatDateTime(dueAtMs, timeZone);
  if (status === "held") return `Heures calmes : partira le ${due}.`;
  return [
    status === "expired" && "Devenu trop ancien pour être envoyé.",
    cause && CAUSE_TEXTS[cause],
    httpStatus && `Code ${httpStatus}.`,
    attempts > 1 && `${plural(attempts, "tentative")}.`,
    status === "pending" && cause && `Nouvel essai le ${due}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
