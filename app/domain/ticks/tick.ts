export const TICK_SOURCES = ["kraken", "simulation"] as const;
export type TickSource = (typeof TICK_SOURCES)[number];

/** Where browsers open their WebSocket. */
export const TICKS_PATH = "/live/prices";

/** A market's last traded price, and when we heard of it. */
export type LastTrade = { price: number; atMs: number };
export type Tick = LastTrade & { symbol: string };
/** `ageMs` is its age when it left the server; `heardAtMs` is by the browser's own clock. */
export type LiveTrade = LastTrade & { source: TickSource; ageMs: number; heardAtMs?: number };

/** What a browser receives: the last quote of each market that traded, by symbol. */
export type TickMessage = {
  source: TickSource;
  sentAtMs: number;
  quotes: Record<string, LastTrade>;
};

/** What a market did from its tick at `fromMs` to its tick at `atMs`. */
export type PriceMove = {
  symbol: string;
  last: number;
  high: number;
  low: number;
  fromMs: number;
  atMs: number;
};

export function moveOf({ symbol, price, atMs }: Tick): PriceMove {
  return { symbol, last: price, high: price, low: price, fromMs: atMs, atMs };
}

export function joinMoves(earlier: PriceMove | undefined, later: PriceMove): PriceMove {
  if (!earlier) return later;
  const high = Math.max(earlier.high, later.high);
  return { ...later, high, low: Math.min(earlier.low, later.low), fromMs: earlier.fromMs };
}
