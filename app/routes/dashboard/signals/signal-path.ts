import type { Signal } from "~/domain/signals/signal";

type SignalKey = Pick<Signal, "symbol" | "timeframe" | "strategy" | "openTimeMs">;

/** A replay rewrites its rows, so the address is made of what the signal is. */
export function signalPath({ symbol, timeframe, strategy, openTimeMs }: SignalKey): string {
  return `/dashboard/signals/${symbol}/${timeframe}/${strategy}/${openTimeMs}`;
}
