import { INDICATORS } from "~/domain/indicators/registry";
import type { Figures, Signal } from "~/domain/signals/signal";
import { findStrategy } from "~/domain/strategies/catalogue";
import type { Comparison, Condition, Operand } from "~/domain/strategies/rules";
import { formatCompact, formatNumber, priceDecimals } from "./format";
import { DIRECTION_LABELS, PATTERN_TEXTS } from "./patterns/names";
import { capitalised } from "./prose";
import { INDICATOR_PHRASES } from "./strategies";

const FIELDS = {
  open: "l'ouverture",
  high: "le plus haut",
  low: "le plus bas",
  close: "la clôture",
  volume: "le volume",
};

const WINDOWS = { highest: "le maximum", lowest: "le minimum", average: "la moyenne" };

const VERBS: Readonly<Record<Comparison, string>> = {
  above: "est au-dessus",
  below: "est en dessous",
  "crosses-above": "passe au-dessus",
  "crosses-below": "passe en dessous",
};

const MAX_EXTRA_DECIMALS = 4;

/** One sentence for each condition, such as « Le RSI 14 (31,2) passe au-dessus de 30. » */
export function writeReasons(
  signal: Pick<Signal, "strategy" | "version" | "side" | "figures">,
): string[] {
  const { entries } = findStrategy(signal.strategy, signal.version).rules;
  const conditions = entries.find(({ side }) => side === signal.side)?.when ?? [];
  return conditions.map((condition, i) => writeReason(condition, signal.figures[i] as Figures));
}

/** Without figures, such as « le RSI 14 passe au-dessus de 30 ». */
export function writeCondition({ left, is, right }: Condition): string {
  if (left.kind === "pattern") return `${name(left)} est confirmée`;
  return `${name(left)} ${VERBS[is]} ${withDe(name(right))}`;
}

export function writeReason(condition: Condition, figures: Figures): string {
  const { left, is, right } = condition;
  if (left.kind === "pattern") return `${capitalised(writeCondition(condition))}.`;
  const [leftFigure, rightFigure] = writeFigures(condition, figures);
  const subject = `${name(left)} (${leftFigure})`;
  const figure = right.kind === "multiple" ? `soit ${rightFigure}` : rightFigure;
  const object = right.kind === "constant" ? name(right) : `${name(right)} (${figure})`;
  return `${capitalised(subject)} ${VERBS[is]} ${withDe(object)}.`;
}

export function writeFigures({ left }: Condition, figures: Figures): string[] {
  return formatApart(unitOf(left), figures);
}

function withDe(phrase: string): string {
  return phrase.startsWith("le ") ? `du ${phrase.slice(3)}` : `de ${phrase}`;
}

function name(operand: Operand): string {
  switch (operand.kind) {
    case "candle":
      return FIELDS[operand.field];
    case "constant":
      return formatNumber(operand.value);
    case "indicator": {
      const phrase = INDICATOR_PHRASES[operand.name][operand.output];
      return [phrase, operand.parameters.period].filter(Boolean).join(" ");
    }
    case "pattern": {
      const way = DIRECTION_LABELS[operand.direction].toLowerCase();
      return `la figure « ${PATTERN_TEXTS[operand.pattern].name} » (sens ${way})`;
    }
    case "multiple":
      return `${formatNumber(operand.times)} fois ${name(operand.of)}`;
    default: {
      const { kind, of, period } = operand;
      const extreme = kind === "highest" ? "high" : kind === "lowest" ? "low" : null;
      if (of.kind === "candle" && of.field === extreme) {
        return `${name(of)} des ${period} bougies précédentes`;
      }
      return `${WINDOWS[kind]} ${withDe(name(of))} sur les ${period} bougies précédentes`;
    }
  }
}

type Unit = "price" | "spread" | "percent" | "volume";

function unitOf(operand: Operand): Unit {
  if (operand.kind === "constant" || operand.kind === "pattern") return "spread";
  if (operand.kind === "candle") return operand.field === "volume" ? "volume" : "price";
  return operand.kind === "indicator" ? INDICATORS[operand.name].unit : unitOf(operand.of);
}

/** With enough decimals to tell the two apart: just after a crossing they are very close. */
function formatApart(unit: Unit, figures: Figures): string[] {
  if (unit === "volume") {
    const compact = figures.map((figure) => formatCompact(figure));
    if (compact[0] !== compact[1]) return compact;
  }
  const fewest = unit === "percent" ? 1 : priceDecimals(Math.max(...figures.map(Math.abs)));
  const most = Math.min(fewest + MAX_EXTRA_DECIMALS, 20);
  for (let decimals = fewest; ; decimals++) {
    const texts = figures.map((figure) => formatNumber(figure, { decimals }));
    if (texts[0] !== texts[1] || decimals === most) return texts;
  }
}
