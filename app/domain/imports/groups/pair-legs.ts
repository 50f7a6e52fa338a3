import { groupBy } from "../../group-by";
import type { Leg } from "../legs";
import { pairByPrice } from "./pair-by-price";

/** The legs of one trade: a single asset on each side. */
export type Pair = { sent: Leg[]; received: Leg[] };

export function byAsset<Item extends { asset: string }>(items: readonly Item[]): Item[][] {
  return [...groupBy(items, ({ asset }) => asset).values()];
}

/** The trades that the legs make, where only one pairing is possible; the other legs are left out. */
export function pairLegs(legs: readonly Leg[]): Pair[] {
  const pairs = pairAll(legs);
  if (pairs) return pairs;
  if (legs.some((leg) => !leg.side)) return [];
  return ["buy", "sell"].flatMap((side) => pairAll(legs.filter((leg) => leg.side === side)) ?? []);
}

function pairAll(legs: readonly Leg[]): Pair[] | null {
  const sent = byAsset(legs.filter((leg) => leg.role === "sent"));
  const received = byAsset(legs.filter((leg) => leg.role === "received"));
  const assets = byAsset(legs).length;
  // One pair, traded one way or both: each asset sent can only have bought the other.
  if (assets === 2 && sent.length === received.length) {
    return sent.map((side) => ({
      sent: side,
      received: received.find((other) => other[0]?.asset !== side[0]?.asset) as Leg[],
    }));
  }
  if (assets !== sent.length + received.length) return null;
  if (sent.length === 1) {
    return (
      pairByPrice(sent.flat(), received)?.map(([shared, own]) => ({
        sent: shared,
        received: own,
      })) ?? null
    );
  }
  if (received.length !== 1) return null;
  return (
    pairByPrice(received.flat(), sent)?.map(([shared, own]) => ({ sent: own, received: shared })) ??
    null
  );
}
