import { Decimal, toText } from "../ledger/decimal";
import type { Amount } from "../ledger/entry";
import type { Leg, LegGroup } from "./legs";
import type { ReadMovement } from "./reading";

/** `missing-side`: the other half is in no file yet. `ambiguous`: several pairings are possible. */
export type WaitingReason = "missing-side" | "ambiguous";

/** Each leg is behind exactly one movement, or waits: half a trade is never booked as a deposit. */
export interface BookedGroup {
  movements: (ReadMovement & { legKeys: string[] })[];
  waiting: { leg: Leg; reason: WaitingReason }[];
}

/** Depends on the set of legs alone, not on their order or on the files they came from. */
export function bookGroup({ key, account, legs }: LegGroup): BookedGroup {
  const [sent, received] = [total(legs, "sent"), total(legs, "received")];
  if (!sent || !received) {
    return { movements: [], waiting: legs.map((leg) => ({ leg, reason: "missing-side" })) };
  }
  const timeMs = Math.min(...legs.map((leg) => leg.timeMs));
  const movement = { timeMs, kind: "swap" as const, account, sent, received };
  const lines = legs.map((leg) => leg.line);
  return {
    movements: [{ key, lines, legKeys: legs.map((leg) => leg.key), movement }],
    waiting: [],
  };
}

function total(legs: readonly Leg[], role: Leg["role"]): Amount | undefined {
  const side = legs.filter((leg) => leg.role === role);
  const asset = side[0]?.asset;
  if (!asset) return undefined;
  return { asset, quantity: toText(Decimal.sum(...side.map((leg) => leg.quantity))) };
}
