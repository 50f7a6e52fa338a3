import * as z from "zod";
import { IMPACT_LEVELS } from "~/domain/alerts/rule";
import { NEWS_ORIGINS } from "~/domain/intel/news";
import { toIsoTime } from "~/domain/iso-time";
import { listNews } from "~/services/intel/list-news.server";
import { defineOperation } from "../operation.server";
import { time } from "../time-field";

const item = z.object({
  id: z.number(),
  time: time.describe("When it was published."),
  source: z.string(),
  origin: z.enum(NEWS_ORIGINS),
  simulated: z.boolean().describe("True when the item is invented."),
  title: z.string(),
  summary: z.string(),
  link: z.string().nullable(),
  assets: z.array(z.string()),
  sentiment: z.enum(["positive", "negative", "neutral"]).describe("By keywords, like the impact."),
  impact: z.enum(IMPACT_LEVELS),
});

export const newsOperation = defineOperation({
  id: "listNews",
  path: "/news",
  summary: "The Live Tracker's news, oldest first",
  service: listNews,
  reply: z.object({ data: z.array(item), nextCursor: z.string().nullable() }),
  present: ({ rows, nextCursor }) => ({
    data: rows.map((row) => ({
      id: row.id,
      time: toIsoTime(row.publishedAtMs),
      source: row.sourceName,
      origin: row.origin,
      simulated: row.origin === "simulation",
      title: row.title,
      summary: row.summary,
      link: row.link,
      assets: row.assets,
      sentiment: row.sentiment.tone,
      impact: row.impact.level,
    })),
    nextCursor,
  }),
});
