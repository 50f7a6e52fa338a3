import { and, gte, lt, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import * as z from "zod";
import { PARAMETERS } from "~/copy/api";
import { seriesQuery } from "./markets/series-query";
import { Refusal } from "./refusal";

/** What pages through dated rows, oldest first. A cursor holds the time and id of the next one. */
export const timelineQuery = seriesQuery.pick({ from: true, to: true, limit: true }).extend({
  cursor: z
    .string(PARAMETERS.cursor)
    .regex(/^c-?\d{1,15}_[\w-]{1,40}$/, PARAMETERS.cursor)
    .optional()
    .describe(seriesQuery.shape.cursor.description ?? ""),
});

export function isUnread(
  { from, to, cursor }: z.output<typeof timelineQuery>,
  time: SQLiteColumn,
  id: SQLiteColumn,
): SQL | undefined {
  if (from !== undefined && to !== undefined && from > to) {
    throw Refusal.ofField("from", PARAMETERS.reversedRange);
  }
  const [nextMs, nextId] = cursor?.slice(1).split(/_(.+)/) ?? [];
  return and(
    from === undefined ? undefined : gte(time, from),
    to === undefined ? undefined : lt(time, to),
    cursor ? sql`(${time}, ${id}) >= (${Number(nextMs)}, ${nextId})` : undefined,
  );
}

/** Given one row more than the limit, where there is one. */
export function toTimelinePage<Row extends { id: string | number }>(
  rows: Row[],
  limit: number,
  timeOf: (row: Row) => number,
): { rows: Row[]; nextCursor: string | null } {
  const next = rows[limit];
  return { rows: rows.slice(0, limit), nextCursor: next ? `c${timeOf(next)}_${next.id}` : null };
}
