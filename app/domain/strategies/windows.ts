/**
 * An average remembers where its series started, if only in its last bits. So each candle is
 * judged within a window whose start depends on the rules and the candle's date alone. One pass
 * over years and a bot woken at each close then read exactly the same figures.
 */
import { CANDLES_PER_CHUNK } from "../candles/chunks";
import type { TimeRange } from "../candles/slice";
import { TIMEFRAME_MS, type Timeframe } from "../candles/timeframe";
import { resolveParameters } from "../indicators/parameters";
import { INDICATORS, type IndicatorName } from "../indicators/registry";
import { PATTERN_CANDLES } from "../patterns/detect";
import type { Operand, Rules } from "./rules";
import { indicator } from "./vocabulary";

/** Longer, and a bot reads more at each close; shorter, and a backtest warms up more often. */
const WINDOW_CANDLES = 8 * CANDLES_PER_CHUNK;

/** Room for the candles that an exchange skipped. */
const SPARE_CANDLES = 128;

/** After this many warm-ups, the start of a smoothed series weighs under 0.005 %. */
const WARM_UPS_TO_FORGET: Partial<Record<IndicatorName, number>> = {
  ema: 6,
  macd: 6,
  rsi: 11,
  atr: 11,
  adx: 7,
};

export function warmUpCandles(rules: Rules): number {
  const conditions = [...rules.entries, ...rules.exits].flatMap((setup) => setup.when);
  const operands = conditions.flatMap(({ left, right }) => [left, right]);
  for (const distance of [rules.stop, rules.target, rules.trailingStop]) {
    if (distance?.kind === "atr") operands.push(indicator("atr", { period: distance.period }));
  }
  const needed = Math.max(0, ...operands.map(memoryOf)) + SPARE_CANDLES;
  return Math.ceil(needed / CANDLES_PER_CHUNK) * CANDLES_PER_CHUNK;
}

/** The candles, warm-up included, among which the one that opens at `timeMs` is judged. */
export function windowAt(timeframe: Timeframe, timeMs: number, warmUp: number): TimeRange {
  const spanMs = WINDOW_CANDLES * TIMEFRAME_MS[timeframe];
  const startMs = Math.floor(timeMs / spanMs) * spanMs;
  return { fromMs: startMs - warmUp * TIMEFRAME_MS[timeframe], toMs: startMs + spanMs };
}

function memoryOf(operand: Operand): number {
  switch (operand.kind) {
    case "candle":
    case "constant":
      return 0;
    case "pattern":
      return PATTERN_CANDLES;
    case "indicator": {
      const resolved = resolveParameters(operand.name, operand.parameters);
      const warmUp = resolved.ok ? INDICATORS[operand.name].warmUp(resolved.parameters) : 0;
      return (warmUp + 1) * (WARM_UPS_TO_FORGET[operand.name] ?? 1);
    }
    case "multiple":
      return memoryOf(operand.of);
    default:
      return memoryOf(operand.of) + operand.period;
  }
}
