/** Rows for one statement: about a megabyte of JSON. */
export const SLICE_ROWS = 2500;

export function slicesOf<T>(items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / SLICE_ROWS) }, (_, index) =>
    items.slice(index * SLICE_ROWS, (index + 1) * SLICE_ROWS),
  );
}
