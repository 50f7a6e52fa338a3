import { type Series, seriesLength } from "../candles/series";
import { allocateOutput } from "../indicators/output";
import { resolveParameters } from "../indicators/parameters";
import { INDICATORS } from "../indicators/registry";
import { windowSum } from "../indicators/window-sum";
import { type PatternSearch, patternLine } from "./pattern-line";
import type { Operand } from "./rules";

/** An operand's value on each candle, NaN during its warm-up. */
export type Lines = (operand: Operand) => Float64Array;

type Outputs = Record<string, Float64Array>;

/** Computes each operand once, however many strategies use it. */
export function createLines(
  series: Series,
  search: PatternSearch = { fromIndex: 0, patterns: new Map() },
): Lines {
  const known = new Map<string, Outputs>();
  // Spares building a key each time the same object is read.
  const seen = new Map<Operand, Float64Array>();

  function remember(key: unknown, compute: () => Outputs): Outputs {
    const text = JSON.stringify(key);
    const outputs = known.get(text) ?? compute();
    known.set(text, outputs);
    return outputs;
  }

  function lineOf(operand: Operand): Float64Array {
    if (operand.kind === "candle") return series[operand.field];
    const line = seen.get(operand) ?? find(operand);
    seen.set(operand, line);
    return line;
  }

  function find(operand: Exclude<Operand, { kind: "candle" }>): Float64Array {
    const line =
      operand.kind === "indicator"
        ? remember([operand.name, operand.parameters], () => compute(operand))[operand.output]
        : remember(operand, () => ({ value: derive(operand) })).value;
    if (!line) throw new RangeError(`No such output: ${JSON.stringify(operand)}`);
    return line;
  }

  function compute({ name, parameters }: Extract<Operand, { kind: "indicator" }>): Outputs {
    const resolved = resolveParameters(name, parameters);
    if (!resolved.ok) throw new RangeError(`${name}: ${JSON.stringify(resolved.problem)}`);
    return INDICATORS[name].compute(series, resolved.parameters);
  }

  function derive(operand: Exclude<Operand, { kind: "candle" | "indicator" }>): Float64Array {
    switch (operand.kind) {
      case "constant":
        return new Float64Array(seriesLength(series)).fill(operand.value);
      case "pattern":
        return patternLine(series, operand, search);
      case "multiple":
        return lineOf(operand.of).map((value) => value * operand.times);
      case "average":
        return pastAverage(lineOf(operand.of), operand.period);
      case "highest":
        return pastExtreme(lineOf(operand.of), operand.period, 1);
      case "lowest":
        return pastExtreme(lineOf(operand.of), operand.period, -1);
    }
  }

  return lineOf;
}

function pastAverage(values: Float64Array, period: number): Float64Array {
  const output = allocateOutput(values.length, period);
  let sum = Number.NaN;
  for (let i = period; i < values.length; i++) {
    // A running sum would never recover from the NaN of a warm-up.
    sum = Number.isNaN(sum)
      ? windowSum(values, i - 1, period)
      : sum + (values[i - 1] as number) - (values[i - 1 - period] as number);
    output[i] = sum / period;
  }
  return output;
}

function pastExtreme(values: Float64Array, period: number, sign: 1 | -1): Float64Array {
  const output = allocateOutput(values.length, period);
  let best = -1;
  for (let i = period; i < values.length; i++) {
    // The window is searched again only when its extreme has left it. No value beats a NaN.
    const hasLeft = best < i - period;
    if (hasLeft) best = i - period;
    for (let j = hasLeft ? best + 1 : i - 1; j < i; j++) {
      if (sign * (values[j] as number) >= sign * (values[best] as number)) best = j;
    }
    output[i] = values[best] as number;
  }
  return output;
}
