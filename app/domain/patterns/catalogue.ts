export const DIRECTIONS = ["bullish", "bearish", "neutral"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const PATTERN_KINDS = ["chart", "candlestick"] as const;
export type PatternKind = (typeof PATTERN_KINDS)[number];

const UP = ["bullish"] as const;
const DOWN = ["bearish"] as const;
const EITHER = ["bullish", "bearish"] as const;
/** Signs of hesitation. TA-Lib gives them a sign too, which is their colour or always plus. */
const NEITHER = ["neutral"] as const;

const CHART_PATTERNS = {
  DOUBLE_BOTTOM: UP,
  DOUBLE_TOP: DOWN,
  INVERSE_HEAD_AND_SHOULDERS: UP,
  HEAD_AND_SHOULDERS: DOWN,
  ASCENDING_TRIANGLE: UP,
  DESCENDING_TRIANGLE: DOWN,
  SYMMETRICAL_TRIANGLE: EITHER,
  FALLING_WEDGE: UP,
  RISING_WEDGE: DOWN,
  BULL_FLAG: UP,
  BEAR_FLAG: DOWN,
  RANGE_BREAKOUT: EITHER,
  BULLISH_RSI_DIVERGENCE: UP,
  BEARISH_RSI_DIVERGENCE: DOWN,
};

const CANDLESTICKS = {
  CDL3INSIDE: EITHER,
  CDL3LINESTRIKE: EITHER,
  CDL3OUTSIDE: EITHER,
  CDL3WHITESOLDIERS: UP,
  CDLADVANCEBLOCK: DOWN,
  CDLBELTHOLD: EITHER,
  CDLCLOSINGMARUBOZU: EITHER,
  CDLDOJI: NEITHER,
  CDLDOJISTAR: EITHER,
  CDLDRAGONFLYDOJI: NEITHER,
  CDLENGULFING: EITHER,
  CDLEVENINGDOJISTAR: DOWN,
  CDLEVENINGSTAR: DOWN,
  CDLGAPSIDESIDEWHITE: EITHER,
  CDLGRAVESTONEDOJI: NEITHER,
  CDLHAMMER: UP,
  CDLHANGINGMAN: DOWN,
  CDLHARAMI: EITHER,
  CDLHARAMICROSS: EITHER,
  CDLHIGHWAVE: NEITHER,
  CDLHIKKAKE: EITHER,
  CDLHIKKAKEMOD: EITHER,
  CDLIDENTICAL3CROWS: DOWN,
  CDLINVERTEDHAMMER: UP,
  CDLLONGLEGGEDDOJI: NEITHER,
  CDLLONGLINE: EITHER,
  CDLMARUBOZU: EITHER,
  CDLMATCHINGLOW: UP,
  CDLMORNINGDOJISTAR: UP,
  CDLMORNINGSTAR: UP,
  CDLRICKSHAWMAN: NEITHER,
  CDLRISEFALL3METHODS: EITHER,
  CDLSEPARATINGLINES: EITHER,
  CDLSHOOTINGSTAR: DOWN,
  CDLSHORTLINE: NEITHER,
  CDLSPINNINGTOP: NEITHER,
  CDLSTALLEDPATTERN: DOWN,
  CDLTAKURI: UP,
  CDLTASUKIGAP: EITHER,
  CDLTRISTAR: EITHER,
  CDLXSIDEGAP3METHODS: EITHER,
};

export type ChartPatternName = keyof typeof CHART_PATTERNS;
export type CandlestickName = keyof typeof CANDLESTICKS;
export type PatternName = ChartPatternName | CandlestickName;

/** The ways that each pattern can point. */
export const PATTERN_DIRECTIONS: Readonly<Record<PatternName, readonly Direction[]>> = {
  ...CHART_PATTERNS,
  ...CANDLESTICKS,
};

export const PATTERN_NAMES = Object.keys(PATTERN_DIRECTIONS) as readonly PatternName[];

export function kindOf(pattern: PatternName): PatternKind {
  return pattern in CHART_PATTERNS ? "chart" : "candlestick";
}

export function directionOf(pattern: PatternName, sign: number): Direction {
  if (PATTERN_DIRECTIONS[pattern] === NEITHER) return "neutral";
  return sign > 0 ? "bullish" : "bearish";
}
