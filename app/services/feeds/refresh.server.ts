import * as z from "zod";
import { SECOND_MS } from "~/domain/durations";
import { OutboundError } from "~/platform/outbound.server";
import { enqueue } from "~/platform/queue.server";
import { defineService } from "../define.server";
import { runBackfills } from "./backfill.server";
import { refreshListings } from "./listings.server";
import { pollMarkets } from "./poll.server";
import { refreshRates } from "./rates.server";

/** Leaves the rest of the minute to the other feeds. The next job goes on from here. */
const BUDGET_MS = 40 * SECOND_MS;

/**
 * A minute's share of keeping real prices current. A source's failure is kept in `providers` and
 * tried again when it is next due, so it does not fail the job.
 */
export const refreshMarkets = defineService({
  policy: { role: "system" },
  input: z.object({ budgetMs: z.number().default(BUDGET_MS) }),
  async run(ctx, { budgetMs }) {
    const deadlineMs = Date.now() + budgetMs;
    await refreshListings(ctx).catch(unlessOutbound);
    await refreshRates(ctx).catch(unlessOutbound);
    const polled = await pollMarkets(ctx, deadlineMs);
    // Cron would get to them too, but up to a minute later.
    if (polled > 0)
      await enqueue(ctx.bindings.JOBS, [{ kind: "advance-signals" }, { kind: "sweep-bots" }]);
    await runBackfills(ctx, deadlineMs);
  },
});

function unlessOutbound(error: unknown): void {
  if (!(error instanceof OutboundError)) throw error;
}
