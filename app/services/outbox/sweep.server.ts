import { and, eq, lte } from "drizzle-orm";
import { enqueue, type Job } from "~/platform/queue.server";
import { outbox } from "~db/schema/outbox";
import { defineService } from "../define.server";
import { noInput } from "../fields";

/** About what Resend accepts between two sweeps, at two mails a second. */
const MAILS_PER_SWEEP = 120;

/** Enqueues the mail that is due: retries, and any whose first job was lost. */
export const sweepOutbox = defineService({
  policy: { role: "system" },
  input: noInput,
  async run({ db, bindings, nowMs }) {
    const due = await db
      .select({ id: outbox.id })
      .from(outbox)
      .where(and(eq(outbox.status, "pending"), lte(outbox.dueAtMs, nowMs)))
      .orderBy(outbox.dueAtMs)
      .limit(MAILS_PER_SWEEP);
    const jobs = due.map(({ id }): Job => ({ kind: "send-mail", id }));
    await enqueue(bindings.JOBS, jobs);
  },
});
