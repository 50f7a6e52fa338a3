import type { Amount, DecimalText } from "../ledger/entry";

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
  return incoming.filter((leg) => !known.has(leg.key));
}
