import type { Series } from "../candles/series";
import { bracketPlanner } from "../strategies/bracket";
import type { StrategyId } from "../strategies/catalogue";
import type { Lines } from "../strategies/lines";
import type { Operand, Strategy } from "../strategies/rules";
import { Triggers } from "../strategies/triggers";
import { type Figures, SIGNAL_COSTS, type Signal, significant } from "./signal";

/** A target under twice the cost of a round trip is not worth the risk: stablecoins, mostly. */
const MIN_TARGET_FRACTION = 4 * (SIGNAL_COSTS.feeRate + SIGNAL_COSTS.slippageRate);

/** Gives the signal that a strategy issues at the close of each candle, if any. */
export function signalIssuer(
  symbol: string,
  { id, version, rules }: Strategy<StrategyId>,
  series: Series,
  lines: Lines,
): (index: number) => Signal | null {
  const triggers = new Triggers(rules.entries, lines);
  const planBracket = bracketPlanner(rules, series, lines);

  return (index) => {
    const setup = triggers.at(index);
    if (!setup) return null;
    const { stop, target, expiresAtMs } = planBracket(setup.side, index) ?? {};
    const entry = series.close[index] as number;
    if (!stop || !target || !expiresAtMs) return null;
    if (Math.abs(target - entry) < entry * MIN_TARGET_FRACTION) return null;

    const read = (operand: Operand): number => significant(lines(operand)[index] as number, 8);
    return {
      symbol,
      timeframe: series.timeframe,
      openTimeMs: series.openTimeMs[index] as number,
      strategy: id,
      version,
      side: setup.side,
      entry,
      stop,
      target,
      expiresAtMs,
      figures: setup.when.map(({ left, right }): Figures => [read(left), read(right)]),
    };
  };
}
