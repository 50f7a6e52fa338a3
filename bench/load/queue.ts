import type { Job } from "~/platform/queue.server";
import { type Context, createRuntime, type Runtime } from "~/services/context.server";
import { identifySystem } from "~/services/identity/identify-system.server";
import { runJob } from "~/services/jobs/run.server";
import { RECURRING_JOBS } from "~/services/jobs/schedule.server";

/** The worker's queues, in this process: one job at a time, so that each is metered by itself. */
export class LocalQueue {
  readonly #bindings: Context["bindings"];
  readonly #deferred: Promise<unknown>[] = [];
  #waiting: { job: Job; dueAtMs: number }[] = [];

  constructor({ bindings }: Context) {
    const queue = {
      sendBatch: async (messages: { body: Job; delaySeconds?: number }[]) => {
        for (const { body, delaySeconds } of messages) this.send(body, delaySeconds);
      },
    };
    const accepting = { fetch: async () => Response.json({}) };
    this.#bindings = {
      ...bindings,
      JOBS: queue,
      BACKTESTS: queue,
      FEEDS: queue,
      MAILBOX: accepting,
      TICKER: { getByName: () => accepting },
    };
  }

  runtime(): Runtime {
    return createRuntime(this.#bindings, (work) => this.#deferred.push(work));
  }

  send(job: Job, delaySeconds = 0): void {
    this.#waiting.push({ job, dueAtMs: Date.now() + delaySeconds * 1000 });
  }

  fireCron(): void {
    for (const job of RECURRING_JOBS) this.send(job);
    this.send({ kind: "record-health", firedAtMs: Date.now() });
  }

  /** Runs the jobs that are due, and those that they enqueue. */
  async drain(around = (_job: Job, run: () => Promise<void>) => run()): Promise<void> {
    for (;;) {
      const index = this.#waiting.findIndex(({ dueAtMs }) => dueAtMs <= Date.now());
      if (index < 0) return;
      const [{ job }] = this.#waiting.splice(index, 1);
      await around(job, async () => {
        await runJob(await identifySystem(this.runtime()), job);
        await Promise.all(this.#deferred.splice(0));
      });
    }
  }
}
