import { and, eq } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import * as z from "zod";
import { SIGNALS } from "~/copy/signals";
import { unpackChunks } from "~/domain/candles/chunks";
import { sliceByTime } from "~/domain/candles/slice";
import { TIMEFRAME_MS, TIMEFRAMES } from "~/domain/candles/timeframe";
import { commitmentIn, secretIn } from "~/domain/signals/chain/format";
import type { TrackRecord } from "~/domain/signals/record";
import { issuedAtMs } from "~/domain/signals/signal";
import { STRATEGIES } from "~/domain/strategies/catalogue";
import { marketSeries } from "~db/schema/markets";
import { signalChain, signalRecords, signals } from "~db/schema/signals";
import { defineService } from "../define.server";
import { selectChunks } from "../markets/chunks.server";
import { READ_MARKETS } from "../markets/quotes.server";
import { Refusal } from "../refusal";
import { requireOpenMarket } from "../watchlist/open-markets.server";
import { toRecords } from "./records.server";

const CANDLES_BEFORE = 250;
const CANDLES_AFTER_EXIT = 5;
const LONGEST_LIFE = Math.max(...STRATEGIES.map(({ rules }) => rules.expiryCandles));

const seal = alias(signalChain, "seal");
const reveal = alias(signalChain, "reveal");

export const readSignal = defineService({
  policy: READ_MARKETS,
  input: z.object({
    symbol: z.string().toUpperCase(),
    timeframe: z.enum(TIMEFRAMES),
    strategy: z.enum(STRATEGIES.map(({ id }) => id)),
    openTimeMs: z.number().int(),
  }),
  explainInvalid: () => new Refusal("not_found", SIGNALS.notFound),
  async run({ db, actor }, key) {
    const { symbol, timeframe, strategy, openTimeMs } = key;
    requireOpenMarket(actor, symbol);
    const stepMs = TIMEFRAME_MS[timeframe];
    const fromMs = openTimeMs - CANDLES_BEFORE * stepMs;
    const toMs = issuedAtMs(key) + (LONGEST_LIFE + CANDLES_AFTER_EXIT) * stepMs;
    const isSignal = and(
      eq(signals.symbol, symbol),
      eq(signals.issuedAtMs, issuedAtMs(key)),
      eq(signals.timeframe, timeframe),
      eq(signals.strategy, strategy),
    );
    // In a batch, Drizzle confuses the columns of joined tables that share a name.
    const [[signal], [sealed], [revealed], [stored], chunks, records] = await db.batch([
      db.select().from(signals).where(isSignal),
      db
        .select({ seq: seal.seq, atMs: seal.atMs, body: seal.body })
        .from(signals)
        .innerJoin(seal, eq(seal.seq, signals.sealSeq))
        .where(isSignal),
      db
        .select({ seq: reveal.seq, body: reveal.body })
        .from(signals)
        .innerJoin(reveal, eq(reveal.seq, signals.revealSeq))
        .where(isSignal),
      db
        .select({ source: marketSeries.source })
        .from(marketSeries)
        .where(and(eq(marketSeries.symbol, symbol), eq(marketSeries.timeframe, timeframe))),
      selectChunks(db, key, { fromMs, toMs }),
      db.select().from(signalRecords),
    ]);
    if (!signal || !stored) throw new Refusal("not_found", SIGNALS.notFound);

    const shownUntilMs = (signal.outcome?.closedAtMs ?? toMs) + CANDLES_AFTER_EXIT * stepMs;
    const recordOf = (origin: "live" | "replayed"): TrackRecord | null =>
      toRecords(records, origin).strategies.find(
        ({ id, version }) => id === strategy && version === signal.version,
      )?.record ?? null;
    return {
      signal,
      source: stored.source,
      series: sliceByTime(unpackChunks(timeframe, chunks), { fromMs, toMs: shownUntilMs }),
      seal: sealed && { seq: sealed.seq, atMs: sealed.atMs, commitment: commitmentIn(sealed.body) },
      reveal: revealed && { seq: revealed.seq, ...secretIn(revealed.body) },
      records: { live: recordOf("live"), replayed: recordOf("replayed") },
    };
  },
});
