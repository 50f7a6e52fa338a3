import type { Direction, PatternKind, PatternName } from "~/domain/patterns/catalogue";
import { CANDLESTICK_TEXTS } from "./candlesticks";
import { CHART_PATTERN_TEXTS } from "./chart-patterns";
import type { PatternText } from "./pattern-text";

export const PATTERN_TEXTS: Readonly<Record<PatternName, PatternText>> = {
  ...CHART_PATTERN_TEXTS,
  ...CANDLESTICK_TEXTS,
};

export const DIRECTION_LABELS: Readonly<Record<Direction, string>> = {
  bullish: "Haussier",
  bearish: "Baissier",
  neutral: "Neutre",
};

export const KIND_LABELS: Readonly<Record<PatternKind, string>> = {
  chart: "Figures chartistes",
  candlestick: "Chandeliers japonais",
};

const SHOULDERS = ["", "Épaule", "", "Tête", "", "Épaule"];

/** What to write at each turning point, where it has a name. */
export const POINT_LABELS: Readonly<Partial<Record<PatternName, readonly string[]>>> = {
  DOUBLE_BOTTOM: ["", "1", "", "2"],
  DOUBLE_TOP: ["", "1", "", "2"],
  HEAD_AND_SHOULDERS: SHOULDERS,
  INVERSE_HEAD_AND_SHOULDERS: SHOULDERS,
};
