import type { Backing } from "./backing";
import { findFigures } from "./figures";
import { toPlainText } from "./plain-text";
import { traceSentence } from "./trace-sentence";

/** Inputs that choose what to look at, and the most that each may be. */
const SELECTORS: Record<string, number> = { period: 200, year: 2100, days: 1830, count: 10 };

/**
 * The first input that nothing backs. A tool repeats its inputs as facts and in proposals, so an
 * invented price would come back looking proven.
 */
export function findUnbackedInput(input: object, backing: Backing): string | undefined {
  return Object.entries(input).find(([key, value]) => !isBacked(key, value, backing))?.[0];
}

function isBacked(key: string, value: unknown, backing: Backing): boolean {
  if (typeof value === "string") return isBackedText(value, backing);
  if (typeof value === "number") {
    const isSelector = Number.isInteger(value) && value <= (SELECTORS[key] ?? 0) && value >= 0;
    return isSelector || knownNumbers(backing).includes(Math.abs(value));
  }
  if (Array.isArray(value)) return value.every((each) => isBacked(key, each, backing));
  return typeof value !== "object" || value === null || !findUnbackedInput(value, backing);
}

/** It must come through the filter untouched. */
function isBackedText(text: string, backing: Backing): boolean {
  const pieces = traceSentence(text, backing);
  return pieces.map((piece) => (piece.kind === "text" ? piece.text : "")).join("") === text;
}

function knownNumbers({ facts, questions }: Backing): number[] {
  return [...questions, ...facts.map(({ printed }) => printed)]
    .flatMap((text) => findFigures(toPlainText(text)))
    .filter(({ text }) => !/^une?$/i.test(text))
    .flatMap(({ readings }) => readings);
}
