import { or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import * as z from "zod";
import { looseGlob } from "~/domain/loose-glob";

const MAX_SEARCH_LENGTH = 254;

export const searchField = z
  .string()
  .overwrite((text) =>
    text
      .replace(/\p{Cc}/gu, " ")
      .trim()
      .slice(0, MAX_SEARCH_LENGTH),
  )
  .catch("");

/** Whether one of `columns` contains `search`, whatever its case and accents. */
export function mentions(search: string, ...columns: SQLWrapper[]): SQL | undefined {
  if (!search) return undefined;
  return or(...columns.map((column) => sql`${column} glob ${looseGlob(search)}`));
}
