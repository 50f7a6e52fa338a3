import { Pause, Play, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { CHANNEL_NAMES } from "~/copy/alerts/messages";
import { describeRule, describeTarget, REPEAT_NAMES } from "~/copy/alerts/rules";
import { formatDateTime } from "~/copy/format";
import { Badge, type BadgeTone } from "~/ui/badge";
import { ActionButton } from "~/ui/forms/action-button";
import { useTimeZone } from "../../../root-data";
import type { AlertList } from "./warnings";

type ListedAlert = AlertList["items"][number];
type Props = { alert: ListedAlert } & Pick<AlertList, "hasPlan" | "usable">;

export function AlertRow({ alert, hasPlan, usable }: Props): ReactElement {
  const { name, rule, target, channels, repeat, lastFiredAtMs } = alert;
  const timeZone = useTimeZone();
  const [tone, state] = stateOf(alert, hasPlan);
  const condition = describeRule(rule, target);
  const recipients = channels.map((channel) =>
    usable.includes(channel) ? CHANNEL_NAMES[channel] : `${CHANNEL_NAMES[channel]} (déconnecté)`,
  );
  const details = [
    REPEAT_NAMES[repeat],
    ["Notification", ...recipients].join(", "),
    lastFiredAtMs && `Déclenchée le ${formatDateTime(lastFiredAtMs, timeZone)}`,
  ];
  return (
    <li className="flex items-start gap-3 px-4 py-4 text-sm sm:items-center sm:px-5">
      <div className="min-w-0 flex-1 space-y-1">
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className="font-semibold">{describeTarget(target)}</span>
          {name && <span className="wrap-anywhere text-muted">{name}</span>}
          <Badge tone={tone}>{state}</Badge>
          {alert.isUrgent && <Badge>Urgente</Badge>}
        </div>
        <p>{condition}</p>
        <p className="text-faint text-xs/5">{details.filter(Boolean).join(" · ")}</p>
      </div>
      <Controls alert={alert} label={`${describeTarget(target)}, ${condition}`} />
    </li>
  );
}

function stateOf(
  { status, feed, isWaiting, isCovered }: ListedAlert,
  hasPlan: boolean,
): [BadgeTone, string] {
  if (status === "done") return ["info", "Déclenchée"];
  if (status === "paused") return ["neutral", "En pause"];
  if (!hasPlan) return ["warning", "Suspendue"];
  if (!isCovered) return ["warning", "Hors de vos marchés suivis"];
  if (feed === "history") return ["warning", "Sans données en direct"];
  if (feed === "stale") return ["warning", "Données en retard"];
  if (feed === "no-market") return ["warning", "Aucun marché en favori"];
  return ["success", isWaiting ? "Attend un nouveau franchissement" : "Active"];
}

function Controls({ alert, label }: { alert: ListedAlert; label: string }): ReactElement {
  const isActive = alert.status === "active";

  function button(name: string, verb: string, icon: ReactElement): ReactElement {
    return (
      <ActionButton
        name={name}
        fields={{ alert_id: alert.id }}
        variant="ghost"
        size="icon"
        title={verb}
        aria-label={`${verb} : ${label}`}
      >
        {icon}
      </ActionButton>
    );
  }

  return (
    <div className="flex shrink-0 gap-1 max-sm:flex-col">
      {isActive
        ? button("pause-alert", "Mettre en pause", <Pause />)
        : button("resume-alert", "Réactiver", <Play />)}
      {button("delete-alert", "Supprimer", <Trash2 />)}
    </div>
  );
}
