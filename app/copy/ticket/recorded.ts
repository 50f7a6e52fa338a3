import type { ToastMessage } from "../toast";
import { LEVEL_NAMES, TICKET } from "./messages";

export interface Armed {
  level: keyof typeof LEVEL_NAMES;
  /** Why the alert could not be made. */
  problem: string | null;
}

export type Recorded = { isNew: boolean; alerts: Armed[] };

export function describeRecorded({ isNew, alerts }: Recorded): ToastMessage {
  const description = alerts
    .map(({ level, problem }) => `${LEVEL_NAMES[level]} : ${problem ?? "alerte armée."}`)
    .join(" ");
  if (alerts.some(({ problem }) => problem)) {
    return { tone: "error", title: TICKET.partlyArmed, description };
  }
  const title = isNew ? TICKET.recorded : TICKET.alreadyRecorded;
  return { tone: isNew ? "success" : "info", title, description: description || undefined };
}
