import type { Figure, Report, Sheet, Unit } from "~/copy/reports/sheet";
import { type CsvCell, csvDownload } from "./csv.server";

const UNITS: Record<Unit, { suffix: string; scale: number }> = {
  count: { suffix: "", scale: 1 },
  cents: { suffix: " (EUR)", scale: 0.01 },
  fraction: { suffix: " (%)", scale: 100 },
  return: { suffix: " (%)", scale: 100 },
  r: { suffix: " (R)", scale: 1 },
  drawdown: { suffix: " (R)", scale: 1 },
};

/** The heading and the warnings, then each sheet under its title. */
export function reportDownload(name: string, heading: string, report: Report): Response {
  const preamble = [heading, ...report.warnings].map((line) => [line]);
  return csvDownload(name, [...preamble, ...report.sheets.flatMap(toRows)]);
}

/** Cells are bare numbers. A unit goes to its column's name, or to its row's where a column mixes. */
function toRows({ title, note, columns, rows }: Sheet): CsvCell[][] {
  const [first = []] = rows;
  const isByColumn = rows.every((row) =>
    row.every((cell, i) => suffixOf(cell) === suffixOf(first[i])),
  );
  const header = columns.map((column, i) => column + (isByColumn ? suffixOf(first[i]) : ""));
  const lines = rows.map((row) =>
    row.map((cell) =>
      typeof cell === "string" ? cell + (isByColumn ? "" : suffixOf(row.at(-1))) : toNumber(cell),
    ),
  );
  return [[], [title], ...(note ? [[note]] : []), header, ...lines];
}

function suffixOf(cell: string | Figure | undefined): string {
  return typeof cell === "object" ? UNITS[cell.unit].suffix : "";
}

function toNumber({ value, unit }: Figure): number | null {
  return value === null ? null : Math.round(value * UNITS[unit].scale * 1000) / 1000;
}
