import { and, eq, lte, not, sql } from "drizzle-orm";
import { MESSAGE_LIFE_MS } from "~/domain/alerts/delivery";
import { quietUntilMs } from "~/domain/alerts/quiet-hours";
import { MINUTE_MS, SECOND_MS } from "~/domain/durations";
import { enqueue } from "~/platform/queue.server";
import { alertChannels, alertFirings, alertMessages, quietHours } from "~db/schema/alerts";
import { preferences } from "~db/schema/members";
import { isSuspended } from "../../accounts/suspension.server";
import { commit } from "../../commit.server";
import type { Runtime } from "../../context.server";
import { queueLetter } from "../../outbox/queue-letter.server";
import type { Message } from "./queue-message.server";
import { type Progress, sendToChat } from "./send-to-chat.server";

/** While one worker sends a message, others leave it; if that worker dies, the sweep takes over. */
const LEASE_MS = 2 * MINUTE_MS;

/** Takes a message one step further. Null when it is not due, or another worker has it. */
export async function attemptMessage(runtime: Runtime, id: string): Promise<Message | null> {
  const { db, nowMs, bindings } = runtime;
  const isThis = eq(alertMessages.id, id);
  const [message] = await db
    .update(alertMessages)
    .set({ dueAtMs: nowMs + LEASE_MS })
    .where(and(isThis, lte(alertMessages.dueAtMs, nowMs)))
    .returning();
  if (!message) return null;

  const { next, writes = [] } = await advance(runtime, message);
  await commit(runtime, [db.update(alertMessages).set(next).where(isThis), ...writes]);

  // The sweep runs each minute: too slow for a pause of a few seconds.
  const pauseMs = (next.dueAtMs ?? Number.POSITIVE_INFINITY) - nowMs;
  if (pauseMs < MINUTE_MS) {
    await enqueue(bindings.JOBS, [{ kind: "send-alert", id }], Math.ceil(pauseMs / SECOND_MS));
  }
  return { ...message, ...next };
}

async function advance(runtime: Runtime, message: Message): Promise<Progress> {
  const { db, nowMs } = runtime;
  const { id, channel } = message;
  const [found] = await db
    .select({
      firing: alertFirings,
      timeZone: preferences.timeZone,
      quiet: quietHours,
      connection: alertChannels,
    })
    .from(alertFirings)
    .innerJoin(preferences, eq(preferences.userId, alertFirings.userId))
    .leftJoin(quietHours, eq(quietHours.userId, alertFirings.userId))
    .leftJoin(
      alertChannels,
      and(
        eq(alertChannels.userId, alertFirings.userId),
        sql`${alertChannels.channel} = ${channel}`,
      ),
    )
    .where(
      and(eq(alertFirings.id, message.firingId), not(isSuspended(runtime, alertFirings.userId))),
    );
  if (!found || nowMs > message.expiresAtMs) return { next: { status: "expired", dueAtMs: null } };

  const { firing, timeZone, quiet, connection } = found;
  const untilMs = quiet && !firing.isUrgent && quietUntilMs(quiet, timeZone, nowMs);
  if (untilMs) {
    return { next: { status: "held", dueAtMs: untilMs, expiresAtMs: untilMs + MESSAGE_LIFE_MS } };
  }
  if (channel !== "email") return sendToChat(runtime, message, firing, connection);
  return {
    next: { status: "in-outbox", dueAtMs: null },
    writes: [queueLetter(runtime, { kind: "alert", messageId: id }, id)],
  };
}
