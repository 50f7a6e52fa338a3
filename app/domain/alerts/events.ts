import type { Timeframe } from "../candles/timeframe";
import type { NewsItem } from "../intel/news";
import { type Direction, kindOf, type PatternName } from "../patterns/catalogue";
import type { Signal } from "../signals/signal";
import { IMPACT_LEVELS, type NewsRule, type PatternRule, type SignalRule } from "./rule";

export type CandleEvent = { kind: "candle"; symbol: string; timeframe: Timeframe };
export type SignalEvent = { kind: "signal" } & Signal;
export type NewsEvent = { kind: "news" } & NewsItem;

/** Something that happened, and that alerts have yet to be checked against. */
export type AlertEvent = CandleEvent | SignalEvent | NewsEvent;

export type FoundPattern = { pattern: PatternName; direction: Direction };

export function matchesPattern(rule: PatternRule, { pattern, direction }: FoundPattern): boolean {
  const isNamed = rule.pattern === pattern || rule.pattern === kindOf(pattern);
  return isNamed && accepts(rule.direction, direction);
}

export function matchesSignal(rule: SignalRule, signal: Signal): boolean {
  return (
    accepts(rule.strategy, signal.strategy) &&
    accepts(rule.side, signal.side) &&
    accepts(rule.timeframe, signal.timeframe)
  );
}

export function matchesNews({ minImpact }: NewsRule, { impact }: NewsItem): boolean {
  return IMPACT_LEVELS.indexOf(impact.level) >= IMPACT_LEVELS.indexOf(minImpact);
}

function accepts(wanted: string, found: string): boolean {
  return wanted === "any" || wanted === found;
}
