import { and, eq, lte, min } from "drizzle-orm";
import * as z from "zod";
import { BOTS } from "~/copy/bots/messages";
import { playBot } from "~/domain/bots/play";
import { chunkSpanMs, unpackChunks } from "~/domain/candles/chunks";
import { lastCloseTimeMs, type Series } from "~/domain/candles/series";
import { indexAtOrAfter, sliceByIndex } from "~/domain/candles/slice";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { historyStartMs } from "~/domain/strategies/advance";
import { enqueue } from "~/platform/queue.server";
import { bots } from "~db/schema/bots";
import { preferences } from "~db/schema/members";
import { commitUnless } from "../../commit.server";
import type { Runtime } from "../../context.server";
import { defineService } from "../../define.server";
import { type SeriesKey, selectChunks } from "../../markets/chunks.server";
import { Refusal } from "../../refusal";
import { OWNER, type OwnedBot, ownedColumns } from "../owner.server";
import { changeWrites, guardRevisions } from "../save.server";

/** Together they bound one job. The next one carries on. */
const BOTS_PER_JOB = 100;
const CANDLES_PER_JOB = 24;

/** Takes the bots of one series through its new candles, which are read once for all of them. */
export const runBots = defineService({
  policy: { role: "system" },
  input: z.object({ symbol: z.string(), timeframe: z.enum(TIMEFRAMES) }),
  async run(ctx, key) {
    const { settings, bindings, nowMs } = ctx;
    if (settings.bots.areStopped) return;
    const group = await readFurthestBehind(ctx, key);
    const series = await readCandles(ctx, key, group);
    if (!series) return;

    const writes = group.flatMap((bot) => {
      const limits = settings.tradingModes[bot.mode];
      return changeWrites(ctx, bot, playBot(bot, series, { limits, hasPlan: bot.hasPlan, nowMs }));
    });
    const overtaken = new Refusal("conflict", BOTS.busy);
    // Another job or a member came first. The next job starts from what they wrote.
    await commitUnless(ctx, overtaken, [guardRevisions(ctx, group, overtaken), ...writes]);
    await enqueue(bindings.JOBS, [{ kind: "run-bots", ...key }]);
  },
});

/** All of them wait for the same candle. */
function readFurthestBehind(runtime: Runtime, key: SeriesKey): Promise<OwnedBot[]> {
  const { db, nowMs } = runtime;
  const isOnSeries = and(eq(bots.symbol, key.symbol), eq(bots.timeframe, key.timeframe));
  const earliest = db
    .select({ dueAtMs: min(bots.dueAtMs) })
    .from(bots)
    .where(and(isOnSeries, lte(bots.dueAtMs, nowMs)));
  return db
    .select(ownedColumns(runtime))
    .from(bots)
    .innerJoin(preferences, OWNER)
    .where(and(isOnSeries, eq(bots.dueAtMs, earliest)))
    .limit(BOTS_PER_JOB);
}

/** The next candles, after the longest warm-up of the group. Null when there is no new one. */
async function readCandles(
  { db }: Runtime,
  key: SeriesKey,
  group: OwnedBot[],
): Promise<Series | null> {
  const untilMs = group[0]?.state.trader.untilMs;
  if (untilMs === undefined) return null;
  const { timeframe } = key;
  const fromMs = Math.min(...group.map(({ recipe }) => historyStartMs(recipe, timeframe, untilMs)));
  // Counted rather than dated, so that the candle after a long gap is read too.
  const chunkCount = Math.ceil((untilMs - fromMs) / chunkSpanMs(timeframe)) + 2;
  const series = unpackChunks(timeframe, await selectChunks(db, key, { fromMs }, chunkCount));
  if ((lastCloseTimeMs(series) ?? 0) <= untilMs) return null;
  return sliceByIndex(series, 0, indexAtOrAfter(series, untilMs) + CANDLES_PER_JOB);
}
