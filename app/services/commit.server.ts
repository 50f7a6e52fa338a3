import { LibsqlBatchError } from "@libsql/client/web";
import { type SQL, sql } from "drizzle-orm";
import { enqueue, type Job } from "~/platform/queue.server";
import { connect, type Statement } from "~db/client";
import { batchGuards } from "~db/schema/operations";
import type { Runtime } from "./context.server";
import type { Refusal } from "./refusal";

interface Step {
  statement: Statement;
  /** Thrown when this statement fails a constraint. */
  refusal?: Refusal;
  /** Enqueued once the batch is committed. */
  job?: Job;
  /** The same, for a job that waits on an outside host. */
  outsideJob?: Job;
  /** The same, where the jobs depend on what the statement returns. */
  outsideJobsFor?(returned: unknown): Job[];
}

export type Write = Statement | Step;

/**
 * Aborts the whole batch with `refusal` unless `condition` holds at that point of it. This is how
 * a check and its write stay atomic without an interactive transaction.
 */
export function guard({ db }: Runtime, condition: SQL | undefined, refusal: Refusal): Write {
  const failure = sql`select 1 where not coalesce((${condition}), false)`;
  return { statement: db.insert(batchGuards).select(failure), refusal };
}

/** Applies all of `writes` or none, in one round trip. */
export async function commit(runtime: Runtime, writes: Write[]): Promise<void> {
  const steps = writes.map((write): Step => ("statement" in write ? write : { statement: write }));
  const [first, ...rest] = steps.map(({ statement }) => statement);
  if (!first) return;

  const returned = await runtime.db.batch([first, ...rest]).catch((error: unknown) => {
    const brokeConstraint = error instanceof LibsqlBatchError && /constraint/i.test(error.message);
    throw (brokeConstraint && steps[error.statementIndex]?.refusal) || error;
  });

  // Should this fail, the sweep finds the rows and enqueues them again.
  const jobs = steps.flatMap(({ job }) => job ?? []);
  runtime.defer("Enqueueing after a commit failed", enqueue(runtime.bindings.JOBS, jobs));
  const outsideJobs = steps.flatMap(
    (step, i) => step.outsideJob ?? step.outsideJobsFor?.(returned[i]) ?? [],
  );
  runtime.defer("Enqueueing after a commit failed", enqueue(runtime.bindings.FEEDS, outsideJobs));
}

/**
 * `commit`, for a batch that may find its work already done or its reading out of date. False, with
 * nothing written, when it is refused with `expected`. Any other refusal is thrown.
 */
export async function commitUnless(
  runtime: Runtime,
  expected: Refusal,
  writes: Write[],
): Promise<boolean> {
  try {
    await commit(runtime, writes);
    return true;
  } catch (error) {
    if (error !== expected) throw error;
    return false;
  }
}

/**
 * For bookkeeping that no response depends on. It takes a connection of its own, so the request
 * neither waits for it nor counts it among its round trips. A failure is logged as `event`.
 */
export function commitAside(runtime: Runtime, event: string, writes: Write[]): void {
  if (writes.length === 0) return;
  runtime.defer(event, commit({ ...runtime, db: connect(runtime.config.database) }, writes));
}
