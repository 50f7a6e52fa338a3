export const TRADE_SIDES = ["buy", "sell"] as const;

/** `side` is the taker's. */
export type Trade = {
  atMs: number;
  side: (typeof TRADE_SIDES)[number];
  priceUsd: number;
  quantity: number;
};

export const TRADE_ASSETS = ["BTC", "ETH", "SOL", "XRP", "DOGE"];
export const LARGE_TRADE_USD = 100_000;

/** An order that sweeps the book is reported as many fills, this close together at most. */
const SAME_ORDER_MS = 2;

/**
 * Joins the fills of each order, given oldest first, and keeps the large orders. An order is dated
 * by its last fill, so it keeps its date when a later reading has lost its first ones.
 */
export function findLargeTrades(fills: readonly Trade[]): Trade[] {
  const orders: Trade[] = [];
  for (const fill of fills) {
    const open = orders.at(-1);
    if (open?.side === fill.side && fill.atMs - open.atMs <= SAME_ORDER_MS) {
      const quantity = open.quantity + fill.quantity;
      const priceUsd = (valueUsd(open) + valueUsd(fill)) / quantity;
      orders[orders.length - 1] = { ...fill, priceUsd, quantity };
    } else orders.push(fill);
  }
  return orders.filter((order) => valueUsd(order) >= LARGE_TRADE_USD);
}

export function valueUsd({ priceUsd, quantity }: Trade): number {
  return priceUsd * quantity;
}
