import { parseTypedNumber } from "~/domain/typed-number";
import type { Context } from "../context.server";
import { readRecipeForm } from "../strategies/read-recipe-form";
import { createBacktest } from "./create.server";
import type { Backtest } from "./rows.server";

/** Puts the form's fields in the shape that the API takes. The service checks them. */
export function createBacktestFromForm(
  ctx: Context,
  form: Record<string, string | string[]>,
): Promise<Backtest> {
  const text = (field: string): string | undefined => String(form[field] ?? "").trim() || undefined;
  const input = {
    ...readRecipeForm(form),
    name: text("name"),
    markets: [form.markets ?? []].flat(),
    timeframe: text("timeframe"),
    from: text("from"),
    to: text("to"),
    capital: parseTypedNumber(text("capital") ?? "") ?? Number.NaN,
  };
  return createBacktest(ctx, input as Parameters<typeof createBacktest>[1]);
}
