/** Shorthands that build the data of `rules.ts`. */
import type { ParameterValues } from "../indicators/parameters";
import type { IndicatorName } from "../indicators/registry";
import type { Comparison, Condition, Operand } from "./rules";

export const CLOSE: Operand = { kind: "candle", field: "close" };
export const HIGH: Operand = { kind: "candle", field: "high" };
export const LOW: Operand = { kind: "candle", field: "low" };
export const VOLUME: Operand = { kind: "candle", field: "volume" };

export function indicator(
  name: IndicatorName,
  parameters: ParameterValues,
  output = "value",
): Operand {
  return { kind: "indicator", name, parameters, output };
}

export function past(kind: "highest" | "lowest" | "average", of: Operand, period: number): Operand {
  return { kind, of, period };
}

export function times(factor: number, of: Operand): Operand {
  return { kind: "multiple", of, times: factor };
}

export function when(left: Operand, is: Comparison, right: Operand | number): Condition {
  return {
    left,
    is,
    right: typeof right === "number" ? { kind: "constant", value: right } : right,
  };
}
