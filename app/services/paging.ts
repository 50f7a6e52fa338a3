import * as z from "zod";

export const PAGE_SIZE = 25;

/** A page number that makes no sense shows the first page. */
export const pageField = z.number().int().min(1).max(100_000).catch(1);

export interface Page<T> {
  items: T[];
  page: number;
  hasNext: boolean;
}

/** Reading one row more than is shown tells whether a next page exists, without a count. */
export async function readPage<T>(
  query: { limit(rows: number): { offset(rows: number): PromiseLike<T[]> } },
  page: number,
): Promise<Page<T>> {
  return toPage(await query.limit(PAGE_SIZE + 1).offset((page - 1) * PAGE_SIZE), page);
}

/** For rows read in a batch, with one row more than `size` as in `readPage`. */
export function toPage<T>(rows: T[], page: number, size: number = PAGE_SIZE): Page<T> {
  return { items: rows.slice(0, size), page, hasNext: rows.length > size };
}

/** For a list that is already in memory. */
export function slicePage<T>(rows: T[], page: number, size: number = PAGE_SIZE): Page<T> {
  return toPage(rows.slice((page - 1) * size), page, size);
}
