export type MarketProfile = {
  symbol: string;
  /** The level the price wanders around, in USDT. */
  anchorPrice: number;
  dailyTurnoverUsd: number;
  /** How much of the whole market's move it takes. */
  beta: number;
  /** The size of its own daily moves, on top of the market's. */
  ownVolatility: number;
  priceDecimals: number;
  volumeDecimals: number;
};

type Row = [
  base: string,
  price: number,
  turnoverMillions: number,
  beta: number,
  ownPercent: number,
];

/** Orders of magnitude chosen to look familiar, not measurements. */
const ROWS: readonly Row[] = [
  ["BTC", 88000, 2100, 1, 0.5],
  ["ETH", 3100, 1400, 1.15, 1.5],
  ["SOL", 160, 620, 1.3, 2.3],
  ["XRP", 1.9, 380, 1.05, 2.8],
  ["DOGE", 0.18, 290, 1.35, 2.9],
  ["BNB", 680, 220, 0.85, 1.7],
  ["PEPE", 0.000011, 210, 1.55, 4.0],
  ["SUI", 2.6, 160, 1.35, 3.5],
  ["ADA", 0.6, 110, 1.2, 2.6],
  ["TRX", 0.25, 95, 0.5, 1.8],
  ["LINK", 16, 80, 1.2, 2.5],
  ["AVAX", 26, 75, 1.35, 2.8],
  ["ENA", 0.45, 70, 1.5, 4.2],
  ["LTC", 92, 65, 1, 2.3],
  ["SHIB", 0.000015, 55, 1.25, 2.9],
  ["ARB", 0.55, 45, 1.4, 3.0],
  ["BONK", 0.00002, 45, 1.55, 4.2],
  ["NEAR", 3.4, 45, 1.35, 3.1],
  ["UNI", 8.2, 45, 1.25, 3.1],
  ["XLM", 0.26, 45, 1.05, 3.0],
  ["HBAR", 0.16, 42, 1.2, 3.4],
  ["AAVE", 220, 40, 1.25, 3.0],
  ["DOT", 4.8, 40, 1.2, 2.4],
  ["TAO", 370, 40, 1.3, 3.7],
  ["APT", 6, 35, 1.3, 3.2],
  ["BCH", 430, 35, 1.1, 2.8],
  ["FET", 0.9, 35, 1.4, 3.9],
  ["OP", 1.1, 30, 1.4, 3.1],
  ["CRV", 0.6, 28, 1.3, 3.6],
  ["TON", 3.4, 28, 0.85, 2.7],
  ["FLOKI", 0.00011, 26, 1.5, 4.0],
  ["ONDO", 0.85, 26, 1.3, 3.4],
  ["SEI", 0.3, 25, 1.35, 3.6],
  ["FIL", 3.4, 24, 1.25, 2.8],
  ["TIA", 3.2, 24, 1.4, 3.8],
  ["INJ", 16, 22, 1.4, 3.4],
  ["RENDER", 4.4, 22, 1.4, 3.5],
  ["ZEC", 75, 22, 1, 3.9],
  ["ATOM", 5.5, 20, 1.15, 2.6],
  ["ICP", 7, 18, 1.2, 3.2],
  ["LDO", 1.2, 18, 1.4, 3.3],
  ["POL", 0.3, 18, 1.2, 2.6],
  ["ETC", 21, 16, 1.15, 2.4],
  ["GALA", 0.021, 16, 1.4, 3.4],
  ["ALGO", 0.22, 14, 1.25, 2.8],
  ["XMR", 260, 14, 0.65, 2.5],
  ["SAND", 0.33, 12, 1.3, 2.9],
  ["STX", 0.95, 12, 1.35, 3.2],
  ["AXS", 3.8, 9, 1.3, 3.3],
  ["CHZ", 0.06, 9, 1.2, 3.2],
  ["GRT", 0.13, 9, 1.35, 3.0],
  ["VET", 0.028, 9, 1.25, 2.8],
  ["DASH", 34, 8, 1.05, 3.2],
  ["COMP", 52, 7, 1.2, 3.0],
  ["IMX", 0.9, 7, 1.35, 3.3],
  ["MANA", 0.33, 7, 1.25, 2.9],
  ["EGLD", 22, 5, 1.2, 2.8],
  ["XTZ", 0.75, 5, 1.1, 2.8],
];

function toProfile([base, anchorPrice, turnoverMillions, beta, ownPercent]: Row): MarketProfile {
  const magnitude = Math.floor(Math.log10(anchorPrice));
  return {
    symbol: `${base}-USDT`,
    anchorPrice,
    dailyTurnoverUsd: turnoverMillions * 1e6,
    beta,
    ownVolatility: ownPercent / 100,
    // As on exchanges: about five significant digits, with a tick between 0.01 and 1e-8.
    priceDecimals: Math.min(8, Math.max(2, 4 - magnitude)),
    volumeDecimals: Math.max(0, magnitude + 1),
  };
}

/** Most traded first. */
export const SIMULATED_MARKETS: readonly MarketProfile[] = ROWS.map(toProfile);
