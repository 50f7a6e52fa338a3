import { formatEuros } from "../billing";
import { formatNumber, formatPercent, formatShare } from "../format";
import { formatR } from "../signals";

export type Unit = "count" | "cents" | "fraction" | "return" | "r" | "drawdown";
export type Figure = { value: number | null; unit: Unit };

/** A table that is both shown and exported, so that the two cannot disagree. */
export interface Sheet {
  title: string;
  note?: string;
  columns: string[];
  /** Text first, then figures. The text tells a row from the others. */
  rows: (string | Figure)[][];
  /** Stands for the table when it has no row. */
  empty?: string;
}

export interface Report {
  /** What a reader must know before any figure. It heads the page and the file. */
  warnings: string[];
  sheets: Sheet[];
}

export function figure(value: number | null, unit: Unit = "count"): Figure {
  return { value, unit };
}

export function showFigure({ value, unit }: Figure): string {
  if (value === null || unit === "count") return formatNumber(value);
  if (unit === "cents") return formatEuros(value);
  if (unit === "fraction") return formatShare(value);
  if (unit === "return") return formatPercent(value, { signed: true });
  return formatR(value, { signed: unit === "r" });
}
