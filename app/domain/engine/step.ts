import type { Series } from "../candles/series";
import { findExit } from "./exits";
import { fillEntry, fillExit } from "./fills";
import type { Costs, EngineState, Transition } from "./state";

/**
 * Takes an account through the closed candle at `index`. Null means that nothing happened, so a
 * quiet candle allocates nothing. A candle given twice, or older than the state, is quiet.
 */
export function step(
  state: EngineState,
  series: Series,
  index: number,
  costs: Costs,
): Transition | null {
  const { cash, position, order } = state;
  const timeMs = series.openTimeMs[index] as number;
  const isDue = order !== null && timeMs >= order.placedAtMs;

  if (position === null) {
    if (!isDue || order.kind !== "enter") return null;
    const entered = fillEntry(cash, order, { timeMs, price: series.open[index] as number }, costs);
    // The entry candle can also hold the exit.
    const exited = step(entered.state, series, index, costs);
    if (exited === null) return entered;
    return { state: exited.state, events: [...entered.events, ...exited.events] };
  }

  if (timeMs < position.entryTimeMs) return null;
  if (isDue) {
    const price = series.open[index] as number;
    return fillExit(cash, position, { timeMs, price, reason: "order" }, costs);
  }
  const exit = findExit(position, series, index);
  return exit === null ? null : fillExit(cash, position, exit, costs);
}
