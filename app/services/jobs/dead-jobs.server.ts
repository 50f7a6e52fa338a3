import { desc, eq, exists, inArray, or, sql } from "drizzle-orm";
import * as z from "zod";
import { JOB_NAMES } from "~/copy/database/jobs";
import { DATABASE } from "~/copy/database/messages";
import { enqueue, type Job } from "~/platform/queue.server";
import { deadJobs } from "~db/schema/operations";
import { audit } from "../audit/record.server";
import { commit, guard } from "../commit.server";
import type { Context } from "../context.server";
import { defineService } from "../define.server";
import { pageField, readPage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";
import { matchesSearch, searchField } from "../search";
import { queueOf } from "./queue-of.server";

const { messageId, diedAtMs } = deadJobs;
const kind = sql<string>`coalesce(${deadJobs.job} ->> 'kind', '')`;
const oneJob = z.object({ messageId: z.string(DATABASE.unknownJob) });

/** A job's arguments can name a member: only its kind leaves the database. */
export const listDeadJobs = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ search: searchField, page: pageField }),
  async run({ db }, { search, page }) {
    const named = Object.entries(JOB_NAMES)
      .filter(([id, name]) => matchesSearch(`${id} ${name}`, search))
      .map(([id]) => id);
    const isFound = or(inArray(kind, named), eq(kind, search), eq(messageId, search));
    const newest = db
      .select({ messageId, kind, diedAtMs })
      .from(deadJobs)
      .where(search ? isFound : undefined)
      .orderBy(desc(diedAtMs));
    const { items, ...paging } = await readPage(newest, page);
    const jobs = items.map((item) => ({ ...item, canRetry: canRetry(item.kind) }));
    return { search, jobs, ...paging };
  },
});

/** Of two admins who ask at once, one is refused. A job that fails again comes back as a new row. */
export const retryDeadJob = defineService({
  policy: ADMIN_ONLY,
  input: oneJob,
  async run(ctx, input) {
    const { kind: deadKind, ...row } = await findDeadJob(ctx, input.messageId);
    if (!canRetry(deadKind)) throw new Refusal("conflict", DATABASE.outOfDate);
    await remove(ctx, row.messageId, "job.retried", deadKind);
    const job = row.job as Job;
    try {
      await enqueue(queueOf(ctx.bindings, job), [job]);
    } catch (error) {
      await ctx.db.insert(deadJobs).values(row);
      throw error;
    }
  },
});

export const dismissDeadJob = defineService({
  policy: ADMIN_ONLY,
  input: oneJob,
  async run(ctx, input) {
    const dead = await findDeadJob(ctx, input.messageId);
    await remove(ctx, dead.messageId, "job.dismissed", dead.kind);
  },
});

/** An outage leaves a recurring job dead once a minute. */
export const dismissDeadKind = defineService({
  policy: ADMIN_ONLY,
  input: oneJob,
  async run(ctx, input) {
    const dead = await findDeadJob(ctx, input.messageId);
    await commit(ctx, [
      ctx.db.delete(deadJobs).where(eq(kind, dead.kind)),
      audit(ctx, "job.kind-dismissed", { detail: dead.kind }),
    ]);
  },
});

/** Old prices, replayed as new ones, would fire alerts; an old heartbeat would report a delay. */
function canRetry(jobKind: string): boolean {
  return jobKind !== "ticks" && jobKind !== "record-health";
}

async function findDeadJob(
  { db }: Context,
  id: string,
): Promise<typeof deadJobs.$inferSelect & { kind: string }> {
  const [dead] = await db
    .select({ messageId, job: deadJobs.job, diedAtMs, kind })
    .from(deadJobs)
    .where(eq(messageId, id));
  if (!dead) throw gone();
  return dead;
}

function remove(
  ctx: Context,
  id: string,
  action: "job.retried" | "job.dismissed",
  detail: string,
): Promise<void> {
  const isThis = eq(messageId, id);
  return commit(ctx, [
    guard(ctx, exists(ctx.db.select().from(deadJobs).where(isThis)), gone()),
    ctx.db.delete(deadJobs).where(isThis),
    audit(ctx, action, { detail }),
  ]);
}

function gone(): Refusal {
  return new Refusal("not_found", DATABASE.unknownJob);
}
