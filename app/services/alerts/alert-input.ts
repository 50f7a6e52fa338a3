import * as z from "zod";
import { ALERTS } from "~/copy/alerts/messages";
import { FIELDS } from "~/copy/errors";
import { REPEATS } from "~/domain/alerts/alert";
import { IMPACT_LEVELS, MOVE_WINDOWS, type Rule, WAYS } from "~/domain/alerts/rule";
import { TIMEFRAMES } from "~/domain/candles/timeframe";
import { SIDES } from "~/domain/engine/state";
import { PATTERN_DIRECTIONS, PATTERN_NAMES } from "~/domain/patterns/catalogue";
import { STRATEGIES } from "~/domain/strategies/catalogue";
import { checkboxField, integerField, lineField, numberField } from "../fields";
import { Refusal } from "../refusal";

function choice<const T extends string>(values: readonly T[]): z.ZodEnum<{ [K in T]: K }> {
  return z.enum(values, FIELDS.unknownChoice);
}

const common = z.object({
  target: z
    .string(ALERTS.chooseMarket)
    .describe("A market; `watchlist`, except for a price; for news, an asset or `all`."),
  alertName: lineField(60).optional(),
  repeat: choice(REPEATS),
  isUrgent: checkboxField,
  email: checkboxField,
  telegram: checkboxField,
  discord: checkboxField,
});

export const alertInput = z.discriminatedUnion(
  "kind",
  [
    common.extend({
      kind: z.literal("price"),
      way: choice(WAYS),
      level: z
        .number(ALERTS.badLevel)
        .positive(ALERTS.badLevel)
        .min(1e-12, ALERTS.levelOutOfRange)
        .max(1e12, ALERTS.levelOutOfRange),
    }),
    common.extend({
      kind: z.literal("move"),
      way: choice([...WAYS, "any"]),
      percent: numberField(0.1, 1000),
      window: choice(MOVE_WINDOWS),
    }),
    common.extend({
      kind: z.literal("indicator"),
      indicator: choice(["rsi", "sma", "ema", "macd"]),
      way: choice(WAYS),
      timeframe: choice(TIMEFRAMES),
      // Each matters to some indicators only, and is checked for those.
      threshold: numberField(1, 99).optional().catch(undefined),
      period: integerField(2, 200).optional().catch(undefined),
    }),
    common.extend({
      kind: z.literal("pattern"),
      pattern: choice([...PATTERN_NAMES, "chart"]),
      direction: choice(["bullish", "bearish", "any"]),
      timeframe: choice(TIMEFRAMES),
    }),
    common.extend({
      kind: z.literal("signal"),
      strategy: choice([...STRATEGIES.map(({ id }) => id), "any"]),
      side: choice([...SIDES, "any"]),
      timeframe: choice([...TIMEFRAMES, "any"]),
    }),
    common.extend({ kind: z.literal("news"), minImpact: choice(IMPACT_LEVELS) }),
  ],
  FIELDS.unknownChoice,
);

/** Refuses a rule that could never be met. */
export function ruleOf(input: z.output<typeof alertInput>): Rule {
  const { target, alertName, repeat, isUrgent, email, telegram, discord, ...rule } = input;
  if (rule.kind === "pattern" && rule.pattern !== "chart" && rule.direction !== "any") {
    const isPossible = PATTERN_DIRECTIONS[rule.pattern].includes(rule.direction);
    if (!isPossible) throw Refusal.ofField("direction", ALERTS.impossibleDirection);
  }
  if (rule.kind !== "indicator") return rule;

  const { indicator, threshold, period, ...crossing } = rule;
  if (indicator === "macd") return { ...crossing, indicator };
  if (indicator === "rsi") {
    if (!threshold) throw Refusal.ofField("threshold", FIELDS.outOfRange(1, 99));
    return { ...crossing, indicator, threshold };
  }
  if (!period) throw Refusal.ofField("period", ALERTS.badPeriod);
  return { ...crossing, indicator, period };
}
