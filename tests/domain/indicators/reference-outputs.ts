/** The indicator and output behind each column of the reference files. */
export const REFERENCE_OUTPUTS = {
  sma20: ["sma", "value"],
  ema20: ["ema", "value"],
  rsi14: ["rsi", "value"],
  macd: ["macd", "macd"],
  macd_signal: ["macd", "signal"],
  macd_histogram: ["macd", "histogram"],
  bb_upper: ["bollinger", "upper"],
  bb_middle: ["bollinger", "middle"],
  bb_lower: ["bollinger", "lower"],
  atr14: ["atr", "value"],
  adx14: ["adx", "value"],
  obv: ["obv", "value"],
  stoch_k: ["stochastic", "k"],
  stoch_d: ["stochastic", "d"],
  mfi14: ["mfi", "value"],
};
