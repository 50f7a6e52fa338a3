import {
  alertChannels,
  alertFirings,
  alertMessages,
  alerts,
  quietHours,
  telegramInvitations,
} from "~db/schema/alerts";
import { outbox } from "~db/schema/outbox";
import { byId, type Holding, holding, through } from "../holding";

const ownMessages = through(alertMessages.firingId, alertFirings.id, byId(alertFirings.userId));

export const ALERT_DATA: Holding[] = [
  holding(alerts, byId(alerts.userId), [
    "id",
    "name",
    "rule",
    "target",
    "repeat",
    "channels",
    "isUrgent",
    "status",
    "createdAtMs",
  ]),
  holding(alertFirings, byId(alertFirings.userId), ["id", "alertId", "title", "body", "firedAtMs"]),
  holding(alertMessages, ownMessages, ["firingId", "channel", "status"]),
  holding(outbox, through(outbox.id, alertMessages.id, ownMessages), []),
  holding(alertChannels, byId(alertChannels.userId), ["channel", "label"]),
  holding(telegramInvitations, byId(telegramInvitations.userId), []),
  holding(quietHours, byId(quietHours.userId), ["startsAt", "endsAt"]),
];
