import { and, count, eq, gte, inArray, lt, sql } from "drizzle-orm";
import type { SignalMonth } from "~/copy/reports/signals";
import type { TimeRange } from "~/domain/candles/slice";
import { tallyAll } from "~/domain/signals/tally-all";
import type { Database } from "~db/client";
import { priceKind } from "~db/schema/markets";
import { signals } from "~db/schema/signals";
import { sumWhere } from "../sql.server";

/** A signal belongs to the month that closed it, so a past month's record waits on no open one. */
export async function readSignalMonth(
  db: Database,
  { fromMs, toMs }: TimeRange,
): Promise<SignalMonth> {
  const { strategy, version, entry, stop, outcome, shelf, issuedAtMs } = signals;
  const closedAtMs = sql`${outcome} ->> 'closedAtMs'`;
  const [[held], [issued], closed] = await db.batch([
    db.select().from(priceKind),
    db
      .select({ total: count(), open: sumWhere(sql`1`, eq(shelf, "open")) })
      .from(signals)
      .where(
        and(inArray(shelf, ["open", "closed"]), gte(issuedAtMs, fromMs), lt(issuedAtMs, toMs)),
      ),
    db
      .select({
        strategy,
        version,
        entry,
        stop,
        netReturn: sql<number>`${outcome} ->> 'netReturn'`,
      })
      .from(signals)
      .where(and(eq(shelf, "closed"), gte(closedAtMs, fromMs), lt(closedAtMs, toMs)))
      .orderBy(signals.closedRank),
  ]);
  return {
    isSimulated: held?.kind === "simulated",
    issued: issued?.total ?? 0,
    stillOpen: issued?.open ?? 0,
    tallies: tallyAll(closed),
  };
}
