import type { KnobName } from "~/domain/backtests/knobs";
import type { BacktestSpec } from "~/domain/backtests/spec";
import { formatDate, formatNumber, formatPrice, formatRate, plural, withCurrency } from "../format";
import { TIMEFRAME_NAMES } from "../markets";
import { LINE_LABELS, PARAMETER_LABELS } from "../recipes";

const KNOB_LABELS = {
  stop: "Stop",
  target: "Objectif",
  trailingStop: "Stop suiveur",
  expiryCandles: "Durée maximale",
  everyDays: "Jours entre deux achats",
  amount: "Montant par achat",
};

export const EXIT_LABELS = { stop: "Stop", target: "Objectif", expired: "Durée", order: "Signal" };

export function formatAmount(amount: number, quote: string, signed = false): string {
  return withCurrency(formatNumber(amount, { decimals: 2, signed }), quote);
}

/** `toMs` is exclusive, so the day named is the one that holds the last candle. */
export function describePeriod(fromMs: number, toMs: number): string {
  return `du ${formatDate(fromMs, "UTC")} au ${formatDate(toMs - 1, "UTC")}`;
}

export function describeScope({ symbols, timeframe, fromMs, toMs }: BacktestSpec): string {
  const markets = symbols.length > 2 ? plural(symbols.length, "marché") : symbols.join(" et ");
  return `${markets}, bougies de ${TIMEFRAME_NAMES[timeframe]}, ${describePeriod(fromMs, toMs)}`;
}

export function nameKnob(knob: KnobName): string {
  switch (knob.kind) {
    case "parameter":
      return PARAMETER_LABELS[knob.name] ?? knob.name;
    case "period":
      return `Période (${LINE_LABELS[knob.line]})`;
    case "level":
      return `Seuil (${LINE_LABELS[knob.line]})`;
    default:
      return KNOB_LABELS[knob.kind];
  }
}

export function formatKnob(knob: KnobName, value: number): string {
  if (!("unit" in knob)) return formatQuantity(value);
  return knob.unit === "percent" ? formatRate(value) : `${formatNumber(value)} ATR`;
}

/** Keeps the digits of a small figure, which two decimals would lose. */
function formatQuantity(value: number): string {
  return Math.abs(value) < 0.1 && value !== 0 ? formatPrice(value) : formatNumber(value);
}
