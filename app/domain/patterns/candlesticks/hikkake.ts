import type { Bar, Sign } from "./bar";
import { type Rule, rule } from "./rule";
import { isBeyond, isRangeInside } from "./vocabulary";

/** An inside candle, then one that leaves it: a trap, so the signal points the other way. */
function trap(a: Bar, inside: Bar, exit: Bar): Sign | false {
  if (!isRangeInside(inside, a)) return false;
  if (exit.high < inside.high && exit.low < inside.low) return 1;
  return exit.high > inside.high && exit.low > inside.low && -1;
}

/** Two inside candles in a row, the first closing near the end that the exit leaves by. */
function modifiedTrap(a: Bar, b: Bar, inside: Bar, exit: Bar): Sign | false {
  const way = isRangeInside(b, a) && trap(b, inside, exit);
  const closesNearEnd = way === 1 ? b.close <= b.low + b.near : b.close >= b.high - b.near;
  return closesNearEnd && way;
}

export const HIKKAKES: Record<"CDLHIKKAKE" | "CDLHIKKAKEMOD", Rule> = {
  CDLHIKKAKE: rule(3, trap, 3),
  CDLHIKKAKEMOD: rule(4, modifiedTrap, 7),
};

export const CONFIRMATION_CANDLES = 3;

/**
 * A trap is confirmed by the first of the next three closes that passes the inside candle's other
 * end, unless a newer trap has come. `bars` ends with the candle to judge.
 */
export function confirmTrap(
  { candles, test }: Rule,
  bars: readonly Bar[],
): { way: Sign; candles: number } | null {
  for (let delay = 1; delay <= CONFIRMATION_CANDLES && candles + delay <= bars.length; delay++) {
    const end = bars.length - delay;
    const way = test(...bars.slice(end - candles, end)) as Sign | false;
    if (!way) continue;
    const inside = bars[end - 2] as Bar;
    const level = way === 1 ? inside.high : inside.low;
    const first = bars.slice(end).findIndex((bar) => isBeyond(bar.close, level, way));
    return first === delay - 1 ? { way, candles: candles + delay } : null;
  }
  return null;
}
