import { type Series, seriesLength } from "../candles/series";
import { TIMEFRAME_MS } from "../candles/timeframe";
import {
  type Costs,
  type EngineState,
  equityAt,
  placeOrder,
  type Side,
  type Sizing,
  type Trade,
} from "../engine/state";
import { step } from "../engine/step";
import { bracketPlanner } from "./bracket";
import { createLines } from "./lines";
import type { Rules, Setup } from "./rules";
import { findTriggers } from "./triggers";

export type RunSettings = {
  state: EngineState;
  costs: Costs;
  sizing: Sizing;
  /** Earlier candles only warm the indicators up. */
  fromIndex?: number;
};

/** `equity` holds the account's value at each close, from `fromIndex` on. */
export type Run = { state: EngineState; trades: Trade[]; equity: Float64Array };

/** Trades one account by `rules`: each close may place an order, which fills at the next open. */
export function runRules(rules: Rules, series: Series, settings: RunSettings): Run {
  const { costs, sizing, fromIndex = 0 } = settings;
  const length = seriesLength(series);
  const lines = createLines(series);
  const planBracket = bracketPlanner(rules, series, lines);
  const entries = findTriggers(rules.entries, lines, length);
  const exitsOf = (side: Side): Int8Array =>
    findTriggers(
      rules.exits.filter((setup) => setup.side === side),
      lines,
      length,
    );
  const [longExits, shortExits] = [exitsOf("long"), exitsOf("short")];
  const stepMs = TIMEFRAME_MS[series.timeframe];

  const trades: Trade[] = [];
  const equity = new Float64Array(length - fromIndex);
  let { state } = settings;
  for (let i = fromIndex; i < length; i++) {
    const transition = step(state, series, i, costs);
    if (transition !== null) {
      state = transition.state;
      for (const event of transition.events) if (event.kind === "exited") trades.push(event.trade);
    }
    equity[i - fromIndex] = equityAt(state, series.close[i] as number);

    const { position } = state;
    const triggers =
      position === null ? entries : position.side === "long" ? longExits : shortExits;
    if (triggers[i] === -1) continue;
    const placedAtMs = (series.openTimeMs[i] as number) + stepMs;
    if (position !== null) {
      state = placeOrder(state, { kind: "exit", placedAtMs });
      continue;
    }
    const { side } = rules.entries[triggers[i] as number] as Setup;
    const bracket = planBracket(side, i);
    if (bracket) state = placeOrder(state, { kind: "enter", placedAtMs, side, sizing, ...bracket });
  }
  return { state, trades, equity };
}
