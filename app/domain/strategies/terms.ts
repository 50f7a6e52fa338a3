import type { IndicatorName } from "../indicators/registry";
import type { Operand } from "./rules";
import { CLOSE, HIGH, indicator, LOW, past, VOLUME } from "./vocabulary";

type Line = {
  /** Only lines of one scale can be compared. */
  scale: "price" | "spread" | "percent" | "volume" | "obv";
  /** The default, or null for a line that takes no period. */
  period: number | null;
  operand(period: number): Operand;
};

const OBV = indicator("obv", {});

function fixed(scale: Line["scale"], operand: Operand): Line {
  return { scale, period: null, operand: () => operand };
}

function over(scale: Line["scale"], name: IndicatorName, period: number, output?: string): Line {
  return { scale, period, operand: (chosen) => indicator(name, { period: chosen }, output) };
}

/** What a member's own conditions can read. */
export const LINES = {
  close: fixed("price", CLOSE),
  open: fixed("price", { kind: "candle", field: "open" }),
  high: fixed("price", HIGH),
  low: fixed("price", LOW),
  sma: over("price", "sma", 50),
  ema: over("price", "ema", 20),
  highest: { scale: "price", period: 20, operand: (period) => past("highest", HIGH, period) },
  lowest: { scale: "price", period: 20, operand: (period) => past("lowest", LOW, period) },
  "bollinger-upper": over("price", "bollinger", 20, "upper"),
  "bollinger-lower": over("price", "bollinger", 20, "lower"),
  rsi: over("percent", "rsi", 14),
  mfi: over("percent", "mfi", 14),
  adx: over("percent", "adx", 14),
  "stochastic-k": over("percent", "stochastic", 14, "k"),
  "stochastic-d": over("percent", "stochastic", 14, "d"),
  macd: fixed("spread", indicator("macd", {}, "macd")),
  "macd-signal": fixed("spread", indicator("macd", {}, "signal")),
  "macd-histogram": fixed("spread", indicator("macd", {}, "histogram")),
  atr: over("spread", "atr", 14),
  volume: fixed("volume", VOLUME),
  "volume-average": {
    scale: "volume",
    period: 20,
    operand: (period) => past("average", VOLUME, period),
  },
  obv: fixed("obv", OBV),
  "obv-average": { scale: "obv", period: 20, operand: (period) => past("average", OBV, period) },
} satisfies Record<string, Line>;

export type LineId = keyof typeof LINES;
export const LINE_IDS = Object.keys(LINES) as readonly LineId[];

export type Term = { line: LineId; period?: number | undefined };

/** Null for a line that takes none. */
export function periodOf({ line, period }: Term): number | null {
  const fallback = LINES[line].period;
  return fallback === null ? null : (period ?? fallback);
}

export function operandOf(term: Term): Operand {
  return LINES[term.line].operand(periodOf(term) ?? 0);
}

/** OBV counts from an arbitrary start, so no number can be compared with it. */
export function areComparable(left: Term, right: Term | number): boolean {
  const { scale } = LINES[left.line];
  return typeof right === "number" ? scale !== "obv" : scale === LINES[right.line].scale;
}
