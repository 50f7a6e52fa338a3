import { type SQL, type SQLWrapper, sql } from "drizzle-orm";

/** The sum of `value` over the rows that meet `condition`, and 0 where there is none. */
export function sumWhere(value: SQLWrapper, condition: SQL = sql`true`): SQL<number> {
  return sql`coalesce(sum(${value}) filter (where ${condition}), 0)`.mapWith(Number);
}

/** `2026-03`, in UTC. */
export function monthOfColumn(timeMs: SQLWrapper): SQL<string> {
  return sql<string>`strftime('%Y-%m', ${timeMs} / 1000, 'unixepoch')`;
}

/** A list of any length as one parameter, for `inArray`. */
export function listOf(values: readonly (string | number)[]): SQL {
  return sql`(select value from json_each(${JSON.stringify(values)}))`;
}
