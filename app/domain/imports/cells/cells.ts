import { cleanCell } from "../../history/table";
import type { Amount, DecimalText } from "../../ledger/entry";
import type { RejectedRow } from "../reading";
import type { RejectedReason } from "../reasons";
import type { Row } from "../tables/table";
import { isUnitOf, toAsset } from "./assets";
import { absolute, splitFigure, toDecimal } from "./figures";
import type { Header } from "./habits";
import type { Notation } from "./notation";
import type { TimeReader } from "./time-reader";
import { toWord } from "./words";

/** Thrown by a layout, and kept as the row's fate. */
export class RowRejected extends Error {
  constructor(readonly row: RejectedRow) {
    super(row.reason);
  }
}

export type FileContext = { header: Header; notation: Notation; times: TimeReader };

const PLACEHOLDER = /^(?:-{0,2}|[—–]|n\/a|null)$/i;
const LONGEST_VALUE = 80;

/** One data row, read by column name. A cell that is not what is asked for rejects the row. */
export class Cells<Column extends string = string> {
  constructor(
    private readonly row: Row,
    private readonly file: FileContext,
  ) {}

  get line(): number {
    return this.row.line;
  }

  header(column: Column): string {
    return cleanCell(this.file.header.row.cells[this.position(column)] ?? "");
  }

  /** As written, with its spaces. Empty when the file lacks the column. */
  raw(column: Column): string {
    return this.row.cells[this.position(column)] ?? "";
  }

  /** Empty for the dash that stands for nothing. */
  text(column: Column): string {
    const raw = this.raw(column);
    // `="0012"` is how a file keeps a spreadsheet from reading a number.
    const text = cleanCell(raw.startsWith('="') ? raw.slice(1) : raw);
    return text.length <= 4 && PLACEHOLDER.test(text) ? "" : text;
  }

  /** Whether no row of the file has anything in this column. */
  isBlankThroughout(column: Column): boolean {
    return !this.file.notation.survey.filled.has(this.position(column));
  }

  word(column: Column): string {
    return toWord(this.text(column));
  }

  meaning<Meaning>(column: Column, names: ReadonlyMap<string, Meaning>): Meaning {
    return names.get(this.word(column)) ?? this.reject("unknown-operation", column);
  }

  asset(column: Column): string {
    return toAsset(this.text(column)) ?? this.reject("not-an-asset", column);
  }

  /** Signed. `asset` is the only unit that may be written beside the number. */
  figure(column: Column, asset?: string): DecimalText {
    const { figure, unit } = this.figureWithUnit(column);
    return !unit || isUnitOf(unit, asset) ? figure : this.reject("not-a-number", column);
  }

  figureWithUnit(column: Column): { figure: DecimalText; unit: string } {
    const { digits, isNegative, unit } =
      splitFigure(this.text(column)) ?? this.reject("not-a-number", column);
    const mark = this.file.notation.markFor(digits, this.position(column), this.line);
    const size = toDecimal(digits, mark) ?? this.reject("not-a-number", column);
    return { figure: isNegative && size !== "0" ? `-${size}` : size, unit };
  }

  /** Without its sign; it may be zero. */
  amount(column: Column, asset: string): Amount {
    return { asset, quantity: absolute(this.figure(column, asset)) };
  }

  /** Nothing for an empty cell or a zero, which need no asset. */
  optionalAmount(column: Column, assetOf: () => string): Amount | undefined {
    if (!this.text(column)) return undefined;
    const { figure, unit } = this.figureWithUnit(column);
    if (figure === "0") return undefined;
    const asset = assetOf();
    if (unit && !isUnitOf(unit, asset)) this.reject("not-a-number", column);
    return { asset, quantity: absolute(figure) };
  }

  time(date: Column, clock?: Column, zone?: Column): number {
    const [clockText = "", zoneName = ""] = [clock, zone].map(
      (column) => column && this.text(column),
    );
    const { times } = this.file;
    if (zone && zoneName && !times.clockOf(zoneName)) this.reject("unknown-time-zone", zone);
    const timeMs = times.read(this.text(date), clockText, zoneName, this.line);
    if (!Number.isNaN(timeMs)) return timeMs;
    const isDateRead = !Number.isNaN(times.read(this.text(date), "", zoneName, this.line));
    return this.reject("not-a-time", clock && isDateRead ? clock : date);
  }

  reject(reason: RejectedReason, column: Column): never {
    const value = this.quote(column);
    const cause = value ? reason : "empty-cell";
    throw new RowRejected({ line: this.line, reason: cause, column: this.header(column), value });
  }

  /** The cell, short enough for a message. */
  quote(column: Column): string {
    return this.text(column).slice(0, LONGEST_VALUE);
  }

  private position(column: Column): number {
    return this.file.header.positions.get(column) ?? -1;
  }
}
