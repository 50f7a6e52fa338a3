import type { TypedPrice } from "../../prices/price-data";
import type { Reading } from "../reading";
import type { PriceItem } from "./items";

export type PriceKey = Pick<TypedPrice, "asset" | "atMs">;

/** An asset has one price at an instant: the member's own, or else the file's first. */
export function planPrices({ prices }: Reading, owned: readonly PriceKey[]): PriceItem[] {
  const keyOf = ({ asset, atMs }: PriceKey): string => `${asset} ${atMs}`;
  const taken = new Set(owned.map(keyOf));
  return prices.map(({ line, price }) => {
    const status = taken.has(keyOf(price)) ? "duplicate" : "imported";
    taken.add(keyOf(price));
    return { status, lines: [line], price };
  });
}
