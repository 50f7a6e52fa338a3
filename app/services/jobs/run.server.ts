import type { Job } from "~/platform/queue.server";
import type { Context } from "../context.server";
import { advanceSimulation } from "../markets/advance-simulation.server";
import { deliverMail } from "../outbox/deliver.server";
import { sweepOutbox } from "../outbox/sweep.server";
import { purgeExpired } from "./purge.server";

export function runJob(ctx: Context, job: Job): Promise<unknown> {
  switch (job.kind) {
    case "send-mail":
      return deliverMail(ctx, job);
    case "sweep-outbox":
      return sweepOutbox(ctx, {});
    case "advance-simulation":
      return advanceSimulation(ctx, {});
    case "purge":
      return purgeExpired(ctx, {});
  }
}
