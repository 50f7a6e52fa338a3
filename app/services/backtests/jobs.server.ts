import { lte } from "drizzle-orm";
import * as z from "zod";
import { enqueue, type Job } from "~/platform/queue.server";
import { backtests } from "~db/schema/backtests";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { PATIENCE_MS, playStep } from "./play-step.server";

export const playBacktest = defineService({
  policy: { role: "system" },
  input: z.object({ id: z.string(), rank: z.number() }),
  run: playStep,
});

/** Resumes each run whose message was lost, at the market where it stopped. */
export const sweepBacktests = defineService({
  policy: { role: "system" },
  input: noInput,
  async run({ db, nowMs, bindings }) {
    const lost = await db
      .update(backtests)
      .set({ dueAtMs: nowMs + PATIENCE_MS })
      .where(lte(backtests.dueAtMs, nowMs))
      .returning({ id: backtests.id, rank: backtests.marketsDone });
    await enqueue(
      bindings.BACKTESTS,
      lost.map((step): Job => ({ kind: "play-backtest", ...step })),
    );
  },
});
