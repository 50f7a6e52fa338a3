import { REPORTS } from "~/copy/reports/messages";
import type { Sheet } from "~/copy/reports/sheet";
import { slicePage } from "../paging";
import { matchesSearch } from "../search";

export interface SearchedSheet {
  sheet: Sheet;
  search: string;
  totalRows: number;
  page: number;
  hasNext: boolean;
}

/** An excerpt says so in its note, since a printed page has neither search form nor pager. */
export function searchSheet(
  whole: Sheet,
  search: string,
  page: number,
  size?: number,
): SearchedSheet {
  const totalRows = whole.rows.length;
  const found = whole.rows.filter((row) =>
    row.some((cell) => typeof cell === "string" && matchesSearch(cell, search)),
  );
  const { items: rows, hasNext } = slicePage(found, page, size);
  const note = [whole.note, REPORTS.excerpt(rows.length, totalRows)].filter(Boolean).join(" ");
  const sheet = rows.length < totalRows ? { ...whole, rows, note, empty: REPORTS.noMatch } : whole;
  return { sheet, search, totalRows, page, hasNext };
}
