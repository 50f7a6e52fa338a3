import { type DateOrder, dependsOnOrder } from "../../history/calendar-dates";
import type { DecimalMark } from "../../history/numbers";
import type { Question, ReadOptions } from "../reading";
import type { Table } from "../tables/table";
import { markOf } from "./figures";
import type { Header } from "./habits";
import { type Survey, surveyTable } from "./survey";

/** Thrown when a cell has two readings, and returned as a question by `readExport`. */
export class QuestionRaised extends Error {
  constructor(readonly question: Question) {
    super(question.ask);
  }
}

/** How one file writes its numbers and dates. The file is surveyed only if a cell is in doubt. */
export class Notation {
  private surveyed: Survey | undefined;

  constructor(
    private readonly table: Table,
    private readonly header: Header,
    private readonly options: ReadOptions,
  ) {}

  get survey(): Survey {
    const { row, positions } = this.header;
    this.surveyed ??= surveyTable(this.table, row.line, [...positions.values()]);
    return this.surveyed;
  }

  markFor(digits: string, column: number, line: number): DecimalMark {
    const { delimiter } = this.table;
    // A sheet stores its numbers with a point, and nobody groups with points between commas.
    const isPointSafe = delimiter === null || (delimiter === "," && !this.options.decimalMark);
    const hasComma = digits.includes(",");
    const point = digits.indexOf(".");
    const isPlain = point === -1 || (isPointSafe && point === digits.lastIndexOf("."));
    if (isPlain && !hasComma) return ".";
    const own = markOf(digits);
    if (own !== "either") return own ?? ".";
    if (this.header.layout.neverGroupsDigits) return hasComma ? "," : ".";
    const mark = this.options.decimalMark ?? this.settledMark(column);
    if (mark) return mark;
    throw new QuestionRaised({ outcome: "question", ask: "decimalMark", line, value: digits });
  }

  orderFor(text: string, line: number): DateOrder | null {
    if (!dependsOnOrder(text)) return null;
    const order = this.options.dateOrder ?? this.settledOrder();
    if (order) return order;
    throw new QuestionRaised({ outcome: "question", ask: "dateOrder", line, value: text });
  }

  private settledMark(column: number): DecimalMark | undefined {
    const { marks } = this.survey;
    const inColumn = marks.get(column);
    return onlyOne(
      inColumn?.size ? inColumn : new Set([...marks.values()].flatMap((seen) => [...seen])),
    );
  }

  private settledOrder(): DateOrder | undefined {
    const { orders } = this.survey;
    if (orders.size > 0) return onlyOne(orders);
    // Semicolons come from a European spreadsheet, which puts the day first.
    return this.table.delimiter === ";" ? "day-first" : this.header.layout.dateOrder;
  }
}

function onlyOne<Value>(values: ReadonlySet<Value>): Value | undefined {
  return values.size === 1 ? [...values][0] : undefined;
}
