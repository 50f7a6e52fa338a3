import { TIMEFRAMES, type Timeframe } from "../candles/timeframe";
import type { Side } from "../engine/state";
import type { Impact } from "../intel/impact";
import type { PatternName } from "../patterns/catalogue";
import type { StrategyId } from "../strategies/catalogue";

export const ALERT_KINDS = ["price", "move", "indicator", "pattern", "signal", "news"] as const;
export type AlertKind = (typeof ALERT_KINDS)[number];

export const WAYS = ["up", "down"] as const;
export type Way = (typeof WAYS)[number];

export const MOVE_WINDOWS = ["1h", "4h", "24h", "7d"] as const;
export type MoveWindow = (typeof MOVE_WINDOWS)[number];

export const IMPACT_LEVELS = ["low", "medium", "high"] as const;

export type PriceRule = { kind: "price"; way: Way; level: number };

export type MoveRule = { kind: "move"; way: Way | "any"; percent: number; window: MoveWindow };

export type IndicatorRule = { kind: "indicator"; way: Way; timeframe: Timeframe } & (
  | { indicator: "rsi"; threshold: number }
  | { indicator: "sma" | "ema"; period: number }
  | { indicator: "macd" }
);

export type PatternRule = {
  kind: "pattern";
  /** `chart` is any chart pattern. */
  pattern: PatternName | "chart";
  direction: "bullish" | "bearish" | "any";
  timeframe: Timeframe;
};

export type SignalRule = {
  kind: "signal";
  strategy: StrategyId | "any";
  side: Side | "any";
  timeframe: Timeframe | "any";
};

export type NewsRule = { kind: "news"; minImpact: Impact["level"] };

export type Rule = PriceRule | MoveRule | IndicatorRule | PatternRule | SignalRule | NewsRule;

/** What can set an alert off: a tick, a closed candle of one timeframe, a signal or a news item. */
export const ALERT_TOPICS = ["ticks", ...TIMEFRAMES, "signal", "news"] as const;
export type AlertTopic = (typeof ALERT_TOPICS)[number];

export function topicOf(rule: Rule): AlertTopic {
  switch (rule.kind) {
    case "price":
      return "ticks";
    case "move":
      return "1h";
    case "indicator":
    case "pattern":
      return rule.timeframe;
    default:
      return rule.kind;
  }
}
