export const SCREENS = [
  "overview",
  "watchlist",
  "gainers",
  "losers",
  "volume",
  "volatile",
  "calm",
  "uptrend",
  "downtrend",
  "oversold",
  "overbought",
] as const;

/** What the scanner can look for. */
export type Screen = (typeof SCREENS)[number];
