import type { Signal } from "~/domain/signals/signal";

/** A replay rewrites its rows, so the address is made of what the signal is. */
export function signalPath({ symbol, timeframe, strategy, openTimeMs }: Signal): string {
  return `/dashboard/signals/${symbol}/${timeframe}/${strategy}/${openTimeMs}`;
}
