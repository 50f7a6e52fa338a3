import type { ToastMessage } from "../toast";
import { LEVEL_NAMES, TICKET } from "./messages";

export interface Armed {
  level: keyof typeof LEVEL_NAMES;
  /** Why the alert could not be made. */
  problem: string | null;
}

export type Recorded = { isNew: boolean; alerts: Armed[] };

export function describeRecorded({ isNew, alerts }: Recorded): ToastMessage {
  if (!isNew) return { tone: "info", title: TICKET.alreadyRecorded };
  const description = alerts
    .map(({ level, problem }) => `${LEVEL_NAMES[level]} : ${problem ?? "alerte armée."}`)
    .join(" ");
  return alerts.some(({ problem }) => problem)
    ? { tone: "error", title: TICKET.partlyArmed, description }
    : { tone: "success", title: TICKET.recorded, description: description || undefined };
}
