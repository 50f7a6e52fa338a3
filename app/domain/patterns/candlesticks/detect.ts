import type { Series } from "../../candles/series";
import { type CandlestickName, directionOf } from "../catalogue";
import type { Occurrence } from "../occurrence";
import { type Bar, barAt } from "./bar";
import { CONTINUATIONS } from "./continuations";
import { CONFIRMATION_CANDLES, confirmTrap, HIKKAKES } from "./hikkake";
import { MARCHES } from "./marches";
import { ONE_CANDLE } from "./one-candle";
import { REVERSALS } from "./reversals";
import type { Rule } from "./rule";
import { TWO_CANDLES } from "./two-candles";

const RULES: Record<CandlestickName, Rule> = {
  ...ONE_CANDLE,
  ...TWO_CANDLES,
  ...REVERSALS,
  ...MARCHES,
  ...CONTINUATIONS,
  ...HIKKAKES,
};
const NAMED_RULES = Object.entries(RULES) as [CandlestickName, Rule][];
const LONGEST = HIKKAKES.CDLHIKKAKEMOD.candles + CONFIRMATION_CANDLES;

/** The candlestick patterns that end on this candle. */
export function candlesticksAt(series: Series, index: number): Occurrence[] {
  const bars: Bar[] = [];
  for (let i = Math.max(0, index + 1 - LONGEST); i <= index; i++) bars.push(barAt(series, i));
  const lastBars = bars.map((_, count) => bars.slice(-count - 1));

  const found: Occurrence[] = [];
  const add = (pattern: CandlestickName, strength: number, candles: number): void => {
    found.push({
      pattern,
      direction: directionOf(pattern, strength),
      timeMs: series.openTimeMs[index] as number,
      startMs: series.openTimeMs[index + 1 - candles] as number,
      score: 100 * strength,
      drawing: null,
    });
  };
  for (const [name, rule] of NAMED_RULES) {
    if (index + 1 < rule.warmUp + rule.candles) continue;
    const strength = rule.test(...(lastBars[rule.candles - 1] as Bar[]));
    if (strength) add(name, strength, rule.candles);
    else if (rule === HIKKAKES.CDLHIKKAKE || rule === HIKKAKES.CDLHIKKAKEMOD) {
      const confirmed = confirmTrap(rule, bars);
      if (confirmed) add(name, 2 * confirmed.way, confirmed.candles);
    }
  }
  return found;
}
