import { type Series, seriesLength } from "../candles/series";
import type { Side } from "../engine/state";
import { rulesOf } from "../strategies/compile";
import { createLines } from "../strategies/lines";
import type { Recipe } from "../strategies/recipe";
import type { Condition } from "../strategies/rules";
import type { Reason } from "../strategies/trader";
import { Triggers } from "../strategies/triggers";

export type Check = Reason & { holds: boolean };

/** Where each entry condition stands on the last candle: why a bot is waiting. */
export function checkEntries(recipe: Recipe, series: Series): { side: Side; checks: Check[] }[] {
  const length = seriesLength(series);
  if (length === 0) return [];
  const lines = createLines(series, { fromIndex: length - 1, patterns: new Map() });

  function check(side: Side, condition: Condition): Check {
    const [left, right] = [lines(condition.left).at(-1), lines(condition.right).at(-1)];
    const holds = new Triggers([{ side, when: [condition] }], lines).at(length - 1) !== undefined;
    return { condition, figures: [left as number, right as number], holds };
  }

  return rulesOf(recipe).entries.map(({ side, when }) => ({
    side,
    checks: when.map((condition) => check(side, condition)),
  }));
}
