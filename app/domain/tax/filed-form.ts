import { DAY_MS, HOUR_MS } from "../durations";
import { Decimal, ZERO } from "../ledger/decimal";
import type { DecimalText, Movement } from "../ledger/entry";
import { parisDay, parisDayStartMs } from "../paris";
import { type Basis, fillColumn } from "./form-2086";
import { isDisposal } from "./operations";

/** The last column of the last 2086 that the member filed. */
export interface FiledForm {
  /** Line 211, as `2024-11-30`. */
  day: string;
  line212: DecimalText;
  line213: DecimalText;
  /** Negative when paid. */
  line216: DecimalText;
  line220: DecimalText;
  line221: DecimalText;
  line222: DecimalText;
}

export type FiledProblem = "sale-above-portfolio" | "soulte-above-price" | "cost-below-zero";

export function filedYear({ day }: FiledForm): number {
  return Number(day.slice(0, 4));
}

export function findFiledProblem(form: FiledForm): FiledProblem | null {
  const sold = Decimal.add(form.line213, form.line216);
  if (sold.lt(0)) return "soulte-above-price";
  if (sold.gt(form.line212)) return "sale-above-portfolio";
  return Decimal.add(form.line221, form.line222).gt(form.line220) ? "cost-below-zero" : null;
}

/** That column shows the cost before its own sale, whose share is still to be taken off. */
export function basisAfter(form: FiledForm): Basis {
  const [price, soulte] = [new Decimal(form.line213), new Decimal(form.line216)];
  const [acquired, soultes] = [new Decimal(form.line220), new Decimal(form.line222)];
  const before = { acquired, soultes, netCost: acquired.minus(form.line221).minus(soultes) };
  const keptValue = new Decimal(form.line212).minus(price).minus(soulte);
  const receivedValue = soulte.isZero() ? ZERO : price;
  return fillColumn(before, { price, fees: ZERO, soulte, keptValue, receivedValue }).after;
}

/** The form stands for everything up to the last sale of its day, or else to that day's end. */
export function coveredUntilMs({ day }: FiledForm, entries: readonly Movement[]): number {
  const startMs = parisDayStartMs(day);
  const endMs = parisDayStartMs(parisDay(startMs + DAY_MS + 2 * HOUR_MS)) - 1;
  const lastSale = entries.findLast(
    (entry) => entry.timeMs >= startMs && entry.timeMs <= endMs && isDisposal(entry),
  );
  return lastSale?.timeMs ?? endMs;
}
