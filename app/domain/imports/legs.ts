import type { Amount, DecimalText } from "../ledger/entry";
import { identityOfKey, KeyCounter } from "./keys";

/** A row that is only a side of a trade, or its fee. Plain JSON, to be stored. */
export interface Leg {
  /** Unique like a movement's key. */
  key: string;
  line: number;
  timeMs: number;
  role: "sent" | "received" | "fee";
  asset: string;
  /** Above zero. */
  quantity: DecimalText;
  /** On top, in the leg's own row. */
  fee?: Amount;
  worth?: Amount;
  /** How far in time the other side may be. Without it, both are in the same second. */
  reachMs?: number;
  /** Tells a purchase's legs from a sale's when both happen in one second. */
  side?: "buy" | "sell";
  /** A fill has one leg a side, and may have a twin. Dust is worth too little for its pairing to matter. */
  nature?: "fill" | "dust";
}

/**
 * The legs that may belong together: one Kraken `refid`, one second of a Binance statement. The key
 * depends on each row alone, so the halves of a trade cut between two files meet under it.
 *
 * An importer stores every leg with its group's key and its import. For each group of a new file:
 * `added = newLegs(stored, group.legs)`; the other rows are duplicates. If any is added, the group's
 * entries become those of `bookGroup({ ...group, legs: [...stored, ...added] })`: keep the entries
 * whose key is still there, remove the others, add the new. Undoing an import does the same with the
 * legs that remain.
 */
export interface LegGroup {
  key: string;
  account: string;
  legs: Leg[];
}

/** The incoming legs that are not stored yet. Store these: their keys may have been renumbered. */
export function newLegs(stored: readonly Leg[], incoming: readonly Leg[]): Leg[] {
  const known = new Set(stored.map((leg) => leg.key));
  const unknown = incoming.filter((leg) => !known.has(leg.key));
  // Identical fills on both sides of a cut look like an overlap, but only add up when all count.
  const isCut = !areWholeFills([...stored, ...unknown]) && areWholeFills([...stored, ...incoming]);
  if (!isCut) return unknown;
  const keys = new KeyCounter(known);
  return incoming.map((leg) => ({ ...leg, key: keys.next(identityOfKey(leg.key)) }));
}

function areWholeFills(legs: readonly Leg[]): boolean {
  const count = (role: Leg["role"]): number => legs.filter((leg) => leg.role === role).length;
  const fills = count("sent");
  const isOneToOne = count("received") === fills && [0, fills].includes(count("fee"));
  return isOneToOne && legs.every((leg) => leg.nature === "fill");
}
