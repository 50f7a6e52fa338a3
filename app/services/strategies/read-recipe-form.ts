import { FIELDS } from "~/copy/errors";
import { PRESET_IDS, PRESETS } from "~/domain/strategies/presets/registry";
import { MAX_CLAUSES, type Recipe } from "~/domain/strategies/recipe";
import { LINE_IDS, LINES } from "~/domain/strategies/terms";
import { parseTypedNumber } from "~/domain/typed-number";
import { explainIssue } from "../explain-issue";
import { Refusal } from "../refusal";
import { closestIssues } from "./closest-issues";
import { recipeSchema } from "./recipe-schema";

const ATR_PERIOD = 14;

/** A value with the name of the field it came from, where its error will be shown. */
class Typed {
  constructor(
    readonly field: string,
    readonly value: unknown,
  ) {}
}

type Form = Record<string, unknown>;

/** Reads what `RecipeFields` sent, or refuses it with a message under each bad field. */
export function readRecipeForm(form: Form): Recipe {
  const strategy = readStrategy(form);
  const draft = {
    strategy,
    ...(form.strategy !== "dca" && readSettings(form)),
    feeRate: percent(form, "fee"),
    slippageRate: percent(form, "slippage"),
  };
  const parsed = recipeSchema.safeParse(valuesOf(draft), { error: explainIssue });
  if (parsed.success) return parsed.data;

  const fields: Record<string, string> = {};
  for (const { path, message } of parsed.error.issues.flatMap(closestIssues)) {
    fields[fieldAt(draft, path)] ??= message;
  }
  throw new Refusal("invalid", Object.values(fields)[0] ?? FIELDS.required, { fields });
}

function readStrategy(form: Form): unknown {
  const id = text(form, "strategy");
  if (id.value === "dca") {
    return { id, amount: number(form, "dca-amount"), everyDays: number(form, "dca-days") };
  }
  if (id.value === "custom") {
    const [entry, exit] = [readClauses(form, "entry"), readClauses(form, "exit")];
    return { id, side: text(form, "side"), entry, exit };
  }
  const preset = PRESET_IDS.find((known) => known === id.value);
  const names = preset ? Object.keys(PRESETS[preset].parameters) : [];
  return {
    id,
    ...Object.fromEntries(names.map((name) => [name, number(form, `${preset}-${name}`)])),
    sides: text(form, "sides"),
    exitOnOpposite: Boolean(form.opposite),
  };
}

function readClauses(form: Form, list: string): Typed {
  const rows = Array.from({ length: MAX_CLAUSES.comparisons }, (_, i) => `${list}-${i + 1}`);
  const comparisons = rows
    .filter((row) => form[`${row}-left`])
    .map((row) => ({
      left: readTerm(form, `${row}-left`),
      is: text(form, `${row}-is`),
      right:
        form[`${row}-right`] === "number"
          ? number(form, `${row}-right-value`)
          : readTerm(form, `${row}-right`),
    }));
  const field = `${list}-pattern`;
  const [pattern, direction] = String(form[field] ?? "").split(":");
  const patterns = pattern ? [new Typed(field, { pattern, direction })] : [];
  return new Typed(`${list}-1-left`, [...comparisons, ...patterns]);
}

function readTerm(form: Form, field: string): unknown {
  const known = LINE_IDS.find((id) => id === form[field]);
  const hasPeriod = known && LINES[known].period !== null && form[`${field}-value`];
  return {
    line: text(form, field),
    ...(hasPeriod ? { period: number(form, `${field}-value`) } : {}),
  };
}

function readSettings(form: Form): Form {
  const kind = text(form, "sizing");
  return {
    sizing:
      kind.value === "amount"
        ? { kind, amount: number(form, "size") }
        : { kind, fraction: percent(form, "size") },
    stop: readDistance(form, "stop"),
    target: readDistance(form, "target"),
    trailingStop: readDistance(form, "trailing"),
    expiryCandles: form.expiry ? number(form, "expiry") : null,
  };
}

function readDistance(form: Form, field: string): Typed {
  if (!form[field]) return new Typed(field, null);
  const kind = text(form, `${field}-unit`);
  if (kind.value !== "atr") return new Typed(field, { kind, fraction: percent(form, field) });
  const period = form[`${field}-period`] ? number(form, `${field}-period`) : ATR_PERIOD;
  return new Typed(field, { kind, period, times: number(form, field) });
}

function text(form: Form, field: string): Typed {
  return new Typed(field, form[field]);
}

function number(form: Form, field: string): Typed {
  return new Typed(field, parseTypedNumber(String(form[field] ?? "")) ?? Number.NaN);
}

/** Rounded, so that 0,07 % is 0.0007 and not the float beside it. */
function percent(form: Form, field: string): Typed {
  return new Typed(field, Number((Number(number(form, field).value) / 100).toPrecision(12)));
}

function valuesOf(draft: unknown): unknown {
  if (draft instanceof Typed) return valuesOf(draft.value);
  if (Array.isArray(draft)) return draft.map(valuesOf);
  if (typeof draft !== "object" || draft === null) return draft;
  return Object.fromEntries(Object.entries(draft).map(([key, value]) => [key, valuesOf(value)]));
}

/** The last field met on the way down. */
function fieldAt(draft: unknown, path: PropertyKey[], field = "strategy"): string {
  if (draft instanceof Typed) return fieldAt(draft.value, path, draft.field);
  const [key, ...rest] = path;
  if (key === undefined || typeof draft !== "object" || draft === null) return field;
  return fieldAt(Reflect.get(draft, key), rest, field);
}
