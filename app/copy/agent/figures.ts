import type { Answer } from "~/domain/agent/answer";
import type { Part } from "~/domain/agent/citations";
import type { Fact } from "~/domain/agent/fact";
import {
  formatDate,
  formatNumber,
  formatPercent,
  formatPrice,
  priceDecimals,
  UNKNOWN,
  withCurrency,
} from "../format";

export function formatFact(
  { value, unit }: Pick<Fact, "value" | "unit">,
  timeZone: string,
): string {
  switch (unit.kind) {
    case "price":
      return formatPrice(value, unit.symbol);
    case "money":
    case "gain":
      return withCurrency(
        formatNumber(value, { decimals: 2, signed: unit.kind === "gain" }),
        unit.symbol,
      );
    case "quantity": {
      const digits = formatNumber(value, { decimals: priceDecimals(value) + 2 });
      return withCurrency(digits.replace(/,?0+$/, ""), unit.symbol);
    }
    case "percent":
    case "change":
      return formatPercent(value, { signed: unit.kind === "change" });
    case "number":
      return formatNumber(value);
    case "date":
      return formatDate(value, timeZone);
  }
}

export function printParts(parts: Part[], facts: readonly Fact[], timeZone: string): string {
  const print = (part: Part): string => {
    if (typeof part === "string") return part;
    const fact = facts.find(({ id }) => id === part.factId);
    return fact ? formatFact(fact, timeZone) : UNKNOWN;
  };
  return parts.map(print).join("");
}

/** The prose of an answer with its figures in place, amounts held included. */
export function printAnswer({ paragraphs, facts }: Answer, timeZone: string): string {
  return paragraphs.map((parts) => printParts(parts, facts, timeZone)).join("\n\n");
}
