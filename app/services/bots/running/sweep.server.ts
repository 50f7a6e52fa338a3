import { and, eq, gte, lte, sql } from "drizzle-orm";
import { enqueue, type Job } from "~/platform/queue.server";
import { bots } from "~db/schema/bots";
import { marketSeries } from "~db/schema/markets";
import { defineService } from "../../define.server";
import { noInput } from "../../fields";

/** Enqueues one job for each series that has a candle which some bot has not played. */
export const sweepBots = defineService({
  policy: { role: "system" },
  input: noInput,
  async run({ db, bindings, settings, nowMs }) {
    if (settings.bots.areStopped) return;
    const due = await db
      .selectDistinct({ symbol: bots.symbol, timeframe: bots.timeframe })
      .from(bots)
      // A cross join keeps SQLite from starting with every series.
      .crossJoin(marketSeries)
      .where(
        and(
          lte(bots.dueAtMs, nowMs),
          eq(marketSeries.symbol, bots.symbol),
          eq(marketSeries.timeframe, bots.timeframe),
          gte(sql`${marketSeries.analysis} ->> 'asOfMs'`, bots.dueAtMs),
        ),
      )
      // Or it would read every bot, to have them already grouped by series.
      .orderBy(bots.dueAtMs);
    const jobs = due.map((series): Job => ({ kind: "run-bots", ...series }));
    await enqueue(bindings.JOBS, jobs);
  },
});
