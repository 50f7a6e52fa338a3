import type { Leg } from "../legs";
import { bookLegs, mergeLegs } from "./groups";
import type { Digest, Proposal } from "./items";

/** The legs that one import brought to one group. */
export interface StoredGroup {
  importId: string;
  key: string;
  account: string;
  legs: Leg[];
}

export interface GroupUndo {
  /** The latest of the imports that remain, which the group's entries go to. */
  heirId: string;
  kept: string[];
  removed: string[];
  restored: Proposal[];
}

/** Books a group again without one import. `files` are oldest first; null if no other is left. */
export function undoGroup(
  files: readonly StoredGroup[],
  importId: string,
  digest: Digest,
): GroupUndo | null {
  const remaining = files.filter((file) => file.importId !== importId);
  const heir = remaining.at(-1);
  if (!heir) return null;

  const book = (from: readonly StoredGroup[]): Proposal[] =>
    bookLegs(heir, mergeLegs(from.map(({ legs }) => legs))).movements.map(({ key, movement }) => ({
      fingerprint: digest(key),
      lines: [],
      movement,
    }));
  const before = book(files).map(({ fingerprint }) => fingerprint);
  const after = book(remaining);
  const remains = (known: string): boolean =>
    after.some(({ fingerprint }) => fingerprint === known);
  return {
    heirId: heir.importId,
    kept: before.filter(remains),
    removed: before.filter((fingerprint) => !remains(fingerprint)),
    restored: after.filter(({ fingerprint }) => !before.includes(fingerprint)),
  };
}
