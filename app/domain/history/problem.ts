import type { Timeframe } from "../candles/timeframe";

export type Field = "time" | "open" | "high" | "low" | "close" | "volume" | "rate";

export type Cause =
  | { reason: "not-text" | "no-rows" | "unclosed-quote" | "high-below-low" | "in-future" }
  | { reason: "missing-header"; expected: string }
  | { reason: "missing-column" | "repeated-column"; field: Field }
  | { reason: "cell-count"; found: number; expected: number }
  | { reason: "empty-cell"; field: Field }
  | {
      reason:
        | "not-a-number"
        | "other-decimal-mark"
        | "ambiguous-number"
        | "not-positive"
        | "negative"
        | "outside-range";
      field: Field;
      value: string;
    }
  | { reason: "not-a-time" | "ambiguous-date" | "rounded-time"; value: string }
  | { reason: "off-grid"; value: string; timeframe: Timeframe }
  | { reason: "wrong-timeframe"; named: Timeframe; found: Timeframe }
  | { reason: "conflicting-duplicate"; otherLine: number };

/** `line` counts from 1, as in an editor; null when the cause is the whole file. */
export type Problem = Cause & { line: number | null };

/** Thrown while reading a file, and returned as problems by `readHistoryFile`. */
export class HistoryError extends Error {
  readonly problems: readonly Problem[];

  constructor(...problems: Problem[]) {
    super(problems.map((problem) => problem.reason).join(", "));
    this.problems = problems;
  }
}
