import * as z from "zod";
import { toIsoTime } from "~/domain/iso-time";
import { DIRECTIONS, PATTERN_NAMES } from "~/domain/patterns/catalogue";
import { readPatterns } from "~/services/patterns/read-patterns.server";
import { seriesReply } from "../markets/replies";
import { defineOperation } from "../operation.server";
import { time } from "../time-field";

const patternRow = z.object({
  time: time.describe("When the confirming candle opens."),
  pattern: z.enum(PATTERN_NAMES),
  direction: z.enum(DIRECTIONS),
  score: z
    .number()
    .nullable()
    .describe("A candlestick's value in TA-Lib; null for a chart pattern."),
});

export const patternsOperation = defineOperation({
  id: "readPatterns",
  path: "/markets/{symbol}/patterns",
  summary: "Candlestick and chart patterns, by confirming candle and then by name",
  service: readPatterns,
  reply: seriesReply.extend({ data: z.array(patternRow) }),
  present: ({ rows, nextCursor, provenance }) => ({
    data: rows.map(({ timeMs, pattern, direction, score }) => {
      return { time: toIsoTime(timeMs), pattern, direction, score };
    }),
    nextCursor,
    ...provenance,
  }),
});
