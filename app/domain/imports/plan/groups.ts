import { type BookedGroup, bookGroup } from "../book-group";
import { type Leg, type LegGroup, newLegs } from "../legs";
import type { Digest, LeftItem, Proposal } from "./items";

/** What the legs of a file do to one group of the books. */
export interface GroupChange {
  proposals: Proposal[];
  waiting: LeftItem[];
  /** Booked from the earlier legs alone, and no longer true. */
  replaced: Proposal[];
}

/** The legs of one group across several files, oldest first, each counted once. */
export function mergeLegs(files: readonly Leg[][]): Leg[] {
  const merged: Leg[] = [];
  for (const legs of files) merged.push(...newLegs(merged, legs));
  return merged;
}

export function bookLegs(group: LegGroup, legs: Leg[]): BookedGroup {
  return legs.length > 0 ? bookGroup({ ...group, legs }) : { movements: [], waiting: [] };
}

export function changeGroup(group: LegGroup, stored: Leg[], digest: Digest): GroupChange {
  const added = newLegs(stored, group.legs);
  const after = bookLegs(group, [...stored, ...added]);
  const before = added.length > 0 ? bookLegs(group, stored) : after;
  const lineOfKey = linesInFile(group.legs, added);
  const isIn = ({ movements }: BookedGroup, key: string): boolean =>
    movements.some((booked) => booked.key === key);

  const proposals = after.movements.flatMap(({ key, legKeys, movement }) => {
    const lines = legKeys.flatMap((legKey) => lineOfKey.get(legKey) ?? []).sort((a, b) => a - b);
    const isUntouched = lines.length === 0 && isIn(before, key);
    return isUntouched ? [] : [{ fingerprint: digest(key), lines, movement }];
  });
  const waiting = after.waiting.flatMap(({ leg, reason }): LeftItem[] => {
    const line = lineOfKey.get(leg.key);
    return line ? [{ status: "rejected", lines: [line], waiting: reason }] : [];
  });
  const replaced = before.movements
    .filter(({ key }) => !isIn(after, key))
    .map(({ key, movement }) => ({ fingerprint: digest(key), lines: [], movement }));
  return { proposals, waiting, replaced };
}

/** A stored leg keeps the line of the file that brought it, and an added one may have a new key. */
function linesInFile(incoming: readonly Leg[], added: readonly Leg[]): Map<string, number> {
  const addedLines = new Set(added.map(({ line }) => line));
  const repeated = incoming.filter(({ line }) => !addedLines.has(line));
  return new Map([...repeated, ...added].map(({ key, line }) => [key, line]));
}
