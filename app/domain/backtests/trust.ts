import { TIMEFRAME_MS } from "../candles/timeframe";
import type { Trade } from "../engine/state";
import { bootstrap, type Intervals } from "./bootstrap";
import type { Curves } from "./curves";
import { dailyValues, growth } from "./days";
import { measureTrades, type TradeMetrics } from "./metrics";
import { type Axis, neighbourhood, type Outcome } from "./neighbours";
import { type BacktestSpec, heldOutFromMs } from "./spec";

/** A trade belongs to the part in which it closed. */
export type Part = TradeMetrics & { change: number | null; holdChange: number | null };

/** Returns over the whole period, before the split and after it. */
export type Cell = { values: number[]; total: number; early: number; heldOut: number | null };

export type Trust = {
  splitMs: number;
  early: Part;
  heldOut: Part;
  intervals: Intervals;
  axes: Axis[];
  cells: Cell[];
};

/** `outcomes` has, for each market, the outcome of each variant of the neighbourhood. */
export function weighTrust(
  spec: BacktestSpec,
  curves: Curves,
  trades: Trade[],
  outcomes: Outcome[][],
): Trust {
  const { capital } = spec;
  const splitMs = heldOutFromMs(spec);
  const lastEarly = (splitMs - spec.fromMs) / TIMEFRAME_MS[spec.timeframe] - 1;
  const before = (curve: Float64Array): number | null =>
    growth(capital, curve[lastEarly] as number);
  const after = (curve: Float64Array): number | null =>
    growth(curve[lastEarly] as number, curve.at(-1) as number);

  const { axes, variants } = neighbourhood(spec.recipe);
  const cells = variants.map(({ values }, rank): Cell => {
    const sum = (moment: 0 | 1): number =>
      outcomes.reduce((total, market) => total + (market[rank] as Outcome)[moment], 0);
    const [atSplit, final] = [sum(0), sum(1)];
    const heldOut = growth(atSplit, final);
    return { values, total: final / capital - 1, early: atSplit / capital - 1, heldOut };
  });
  return {
    splitMs,
    early: {
      ...measureTrades(trades.filter(({ exitTimeMs }) => exitTimeMs < splitMs)),
      change: before(curves.equity),
      holdChange: before(curves.hold),
    },
    heldOut: {
      ...measureTrades(trades.filter(({ exitTimeMs }) => exitTimeMs >= splitMs)),
      change: after(curves.equity),
      holdChange: after(curves.hold),
    },
    intervals: bootstrap(spec, dailyValues(spec, curves.equity), trades),
    axes,
    cells,
  };
}
