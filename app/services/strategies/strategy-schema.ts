import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { RECIPES } from "~/copy/recipes";
import { SIDES } from "~/domain/engine/state";
import { DIRECTIONS, PATTERN_DIRECTIONS, PATTERN_NAMES } from "~/domain/patterns/catalogue";
import { PRESET_IDS, PRESETS, type PresetId } from "~/domain/strategies/presets/registry";
import { MAX_CLAUSES, type PresetStrategy, TRADED_SIDES } from "~/domain/strategies/recipe";
import { COMPARISONS } from "~/domain/strategies/rules";
import { areComparable, LINE_IDS } from "~/domain/strategies/terms";
import { integerField, numberField } from "../fields";

const term = z.strictObject({
  line: z.enum(LINE_IDS, FIELDS.unknownChoice),
  period: integerField(2, 500).optional(),
});

const comparison = z
  .strictObject({
    left: term,
    is: z.enum(COMPARISONS, FIELDS.unknownChoice),
    right: z.union([numberField(-1e12, 1e12), term], FIELDS.notANumber),
  })
  .refine(({ left, right }) => areComparable(left, right), {
    error: RECIPES.notComparable,
    path: ["right", "line"],
  });

const pattern = z
  .strictObject({
    pattern: z.enum(PATTERN_NAMES, FIELDS.unknownChoice),
    direction: z.enum(DIRECTIONS, FIELDS.unknownChoice),
  })
  .refine((clause) => PATTERN_DIRECTIONS[clause.pattern].includes(clause.direction), {
    error: RECIPES.impossibleDirection,
    path: ["direction"],
  });

const clauses = z.array(z.union([comparison, pattern])).refine(
  (list) => {
    const patterns = list.filter((clause) => "pattern" in clause).length;
    return patterns <= MAX_CLAUSES.patterns && list.length - patterns <= MAX_CLAUSES.comparisons;
  },
  RECIPES.tooManyClauses(MAX_CLAUSES.comparisons, MAX_CLAUSES.patterns),
);

const custom = z.strictObject({
  id: z.literal("custom"),
  side: z.enum(SIDES, FIELDS.unknownChoice).default("long"),
  entry: clauses.min(1, RECIPES.noEntry),
  exit: clauses.default([]),
});

const regularBuying = z.strictObject({
  id: z.literal("dca"),
  amount: numberField(1, 1e9),
  everyDays: integerField(1, 365),
});

type PresetSchema = z.ZodPipe<z.ZodObject, z.ZodTransform<PresetStrategy>>;

/** A parameter may stand beside `id`, which is shorter to write, or under `parameters`. */
function preset(id: PresetId): PresetSchema {
  const { parameters: rules, ordered } = PRESETS[id];
  const shape = Object.fromEntries(
    Object.entries(rules).map(([name, { min, max, integer }]) => [
      name,
      (integer ? integerField : numberField)(min, max).optional(),
    ]),
  );
  return z
    .strictObject({
      ...shape,
      id: z.literal(id),
      parameters: z.strictObject(shape).optional(),
      sides: z.enum(TRADED_SIDES, FIELDS.unknownChoice).default("long"),
      exitOnOpposite: z.boolean(FIELDS.unknownChoice).default(true),
    })
    .transform(({ id: _, parameters: nested, sides, exitOnOpposite, ...beside }) => {
      const given: Record<string, number | undefined> = { ...nested, ...beside };
      const entries = Object.entries(rules).map(([name, rule]) => [
        name,
        given[name] ?? rule.default,
      ]);
      return { id, parameters: Object.fromEntries(entries), sides, exitOnOpposite };
    })
    .refine(({ parameters }) => !ordered || parameters[ordered[0]] < parameters[ordered[1]], {
      error: RECIPES.notSmaller,
      path: [ordered?.[0] ?? ""],
    });
}

export const strategySchema = z.discriminatedUnion(
  "id",
  [custom, regularBuying, ...PRESET_IDS.map(preset)],
  RECIPES.unknownStrategy,
);
