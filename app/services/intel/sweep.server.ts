import { eq } from "drizzle-orm";
import { isPolled } from "~/domain/intel/sources";
import { enqueue, type Job } from "~/platform/queue.server";
import { webhookDeliveries } from "~db/schema/intel";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { enqueueRefreshes, readSources } from "./sources.server";

/** Enqueues the sources that are due, and the deliveries whose own job was lost. */
export const sweepIntel = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx) {
    const { sources, mode } = await readSources(ctx);
    const due = sources.filter((source) => isPolled(source, mode) && source.dueAtMs <= ctx.nowMs);
    const pending = await ctx.db
      .select({ id: webhookDeliveries.id })
      .from(webhookDeliveries)
      .where(eq(webhookDeliveries.status, "pending"));
    const jobs = pending.map(({ id }): Job => ({ kind: "publish-delivery", id }));
    await enqueue(ctx.bindings.JOBS, jobs);
    await enqueueRefreshes(
      ctx,
      due.map(({ id }) => id),
    );
  },
});
