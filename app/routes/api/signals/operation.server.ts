import * as z from "zod";
import { writeReasons } from "~/copy/signal-reasons";
import { SIDES } from "~/domain/engine/state";
import { toIsoTime } from "~/domain/iso-time";
import { listMarketSignals } from "~/services/signals/list-by-market.server";
import { seriesReply } from "../markets/replies";
import { defineOperation } from "../operation.server";
import { time } from "../time-field";

const signal = z.object({
  time: time.describe("When the candle that triggered opens. The signal dates from its close."),
  strategy: z.string(),
  version: z.number(),
  side: z.enum(SIDES),
  entry: z.number().describe("That candle's close. The fill is at the next open."),
  stop: z.number(),
  target: z.number(),
  expires: time,
  reasons: z.array(z.string()).describe("In French."),
  status: z.enum(["open", "target", "stop", "expired"]),
  closed: time.nullable().describe("The close of the candle that held the exit."),
  netReturn: z.number().nullable().describe("A fraction, after fees and slippage."),
  origin: z.enum(["live", "replayed"]).describe("Only live signals are sealed."),
  seal: z.number().nullable().describe("Its entry in the public chain."),
});

export const signalsOperation = defineOperation({
  id: "listSignals",
  path: "/markets/{symbol}/signals",
  summary: "Signals, oldest first, replayed history included",
  service: listMarketSignals,
  reply: seriesReply.extend({ data: z.array(signal) }),
  present: ({ rows, nextCursor, provenance }) => ({
    data: rows.map(
      (row): z.output<typeof signal> => ({
        time: toIsoTime(row.openTimeMs),
        strategy: row.strategy,
        version: row.version,
        side: row.side,
        entry: row.entry,
        stop: row.stop,
        target: row.target,
        expires: toIsoTime(row.expiresAtMs),
        reasons: writeReasons(row),
        status: row.outcome?.status ?? "open",
        closed: row.outcome && toIsoTime(row.outcome.closedAtMs),
        netReturn: row.outcome?.netReturn ?? null,
        origin: row.sealSeq === null ? "replayed" : "live",
        seal: row.sealSeq,
      }),
    ),
    nextCursor,
    ...provenance,
  }),
});
