import type { Snapshot } from "../books/snapshot";
import type { Valuation } from "./value";

/** A null time stands for now. */
export type WantedPrice = { asset: string; timeMs: number | null };

/** Today's missing prices first: they are the ones that the totals lack. */
export function wantedPrices({ missingPrices }: Snapshot, { holdings }: Valuation): WantedPrice[] {
  return [
    ...holdings.filter(({ price }) => !price).map(({ asset }) => ({ asset, timeMs: null })),
    ...missingPrices.flatMap(({ asset, timesMs }) => timesMs.map((timeMs) => ({ asset, timeMs }))),
  ];
}
