import { and, eq, exists } from "drizzle-orm";
import { completeFiring } from "~/copy/alerts/firings";
import type { NotificationContent } from "~/copy/notifications";
import { COOLDOWN_MS } from "~/domain/alerts/alert";
import { NO_TRIPWIRE, tripwireFor } from "~/domain/alerts/tripwire";
import { alertFirings, alerts } from "~db/schema/alerts";
import { commit, guard, type Write } from "../../commit.server";
import type { Runtime } from "../../context.server";
import { notify } from "../../notifications/notify.server";
import { publishEvent } from "../../outgoing-webhooks/publish.server";
import { Refusal } from "../../refusal";
import { queueMessage } from "../delivery/queue-message.server";
import { type Alert, type Candidate, hasCooledDown, isAsRead } from "./candidates.server";

export interface Firing {
  alert: Candidate;
  /** With the alert, the business key: the same event never fires it twice. */
  eventKey: string;
  atMs: number;
  subject: string;
  isSimulated: boolean;
  content: NotificationContent;
}

const FIRINGS_PER_BATCH = 25;

/** Each firing is stored whole, with its notification and its messages, or not at all. */
export async function fire(runtime: Runtime, firings: Firing[]): Promise<void> {
  for (let start = 0; start < firings.length; start += FIRINGS_PER_BATCH) {
    await fireTogether(runtime, firings.slice(start, start + FIRINGS_PER_BATCH));
  }
}

/** One that is no longer due fails the batch, which is then tried without it. */
async function fireTogether(runtime: Runtime, firings: Firing[]): Promise<void> {
  const due = new Map(firings.map((firing) => [new Refusal("conflict", "not due"), firing]));
  while (due.size > 0) {
    try {
      const writes = [...due].flatMap(([notDue, firing]) => firingWrites(runtime, firing, notDue));
      return await commit(runtime, writes);
    } catch (error) {
      if (!(error instanceof Refusal && due.delete(error))) throw error;
    }
  }
}

function firingWrites(runtime: Runtime, firing: Firing, notDue: Refusal): Write[] {
  const { db, nowMs } = runtime;
  const { alert, eventKey, subject, atMs, isSimulated } = firing;
  const { userId, isUrgent } = alert;
  const content = completeFiring(firing.content, { ...alert, isSimulated, atMs });
  const { title, body } = content;
  const isDue = and(isAsRead(alert), hasCooledDown(runtime, subject, atMs));
  const id = crypto.randomUUID();
  const row = { id, userId, alertId: alert.id, eventKey, eventAtMs: atMs, subject, isUrgent };
  return [
    guard(runtime, exists(db.select().from(alerts).where(isDue)), notDue),
    {
      statement: db.insert(alertFirings).values({ ...row, ...content, firedAtMs: nowMs }),
      refusal: notDue,
    },
    db
      .update(alerts)
      .set({ lastFiredAtMs: nowMs, ...stateAfter(alert, atMs) })
      .where(eq(alerts.id, alert.id)),
    notify(runtime, userId, content),
    publishEvent(runtime, userId, {
      type: "alert.fired",
      atMs,
      data: {
        id,
        alertId: alert.id,
        kind: alert.rule.kind,
        subject,
        title,
        body,
        simulated: isSimulated,
      },
    }),
    ...alert.channels.map((channel) => queueMessage(runtime, id, channel)),
  ];
}

function stateAfter({ repeat, rule }: Alert, atMs: number): Partial<Alert> {
  const cooldownMs = COOLDOWN_MS[repeat];
  if (cooldownMs === null) return { status: "done", ...NO_TRIPWIRE };
  if (rule.kind !== "price") return {};
  return { armedAtMs: atMs + cooldownMs, ...tripwireFor(rule, "waiting") };
}
