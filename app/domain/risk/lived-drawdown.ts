import { DAY_MS } from "../durations";
import type { DayValue } from "../portfolio/daily-values";
import { measurePerformance } from "../portfolio/performance";
import { type Drawdown, measureDrawdown } from "./drawdown";

/** On the time-weighted return, so that a withdrawal is no fall and a deposit hides none. */
export function measureLivedDrawdown(days: readonly DayValue[]): Drawdown | null {
  const measured = days.flatMap((day) => {
    const change = measurePerformance([day]).timeWeightedReturn;
    return change === null ? [] : [{ timeMs: day.timeMs, change }];
  });
  const [first] = measured;
  if (!first) return null;
  const growth = [1];
  for (const { change } of measured) growth.push((growth.at(-1) as number) * (1 + change));
  return measureDrawdown([first.timeMs - DAY_MS, ...measured.map(({ timeMs }) => timeMs)], growth);
}
