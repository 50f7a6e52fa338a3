import { groupBy } from "../../group-by";
import type { DecimalText, Movement } from "../../ledger/entry";
import type { TypedPrice } from "../../prices/price-data";
import type { FormatId, Reading } from "../reading";
import type { GroupChange } from "./groups";
import type { BookedItem, Digest, Existing, Item, LeftItem, Proposal, RowCounts } from "./items";
import { countRows } from "./items";
import { findLookalikes } from "./lookalikes";
import { netChange } from "./net";
import { type PriceKey, planPrices } from "./prices";

/** What the member says of the rows that look like an entry: `exceptions` go the other way. */
export interface Decisions {
  importsLookalikes: boolean;
  exceptions: string[];
}

export const SKIP_LOOKALIKES: Decisions = { importsLookalikes: false, exceptions: [] };

export interface Books {
  fingerprints: ReadonlySet<string>;
  /** Around the file's dates. Those of the `same` source matter to our own export, and where
   * one of the two files has no seconds. */
  nearby: Existing[];
  /** What the file's groups do to those already stored. */
  changes: GroupChange;
  /** The prices that the member has: a file never replaces one. */
  prices: readonly PriceKey[];
}

export interface ImportPlan {
  /** In the order of the file. */
  items: Item[];
  rows: RowCounts;
  net: Record<string, DecimalText>;
  added: Proposal[];
  addedPrices: TypedPrice[];
  /** The fingerprints of the entries that the added ones take the place of. */
  removed: string[];
  /** Those of the entries that the file tells too: undoing their own import must not lose them. */
  claimed: string[];
}

export function namesExchange(format: FormatId): boolean {
  return format !== "koinly" && format !== "mapped";
}

export function planImport(
  reading: Reading,
  { fingerprints, nearby, changes, prices }: Books,
  decisions: Decisions,
  digest: Digest,
): ImportPlan {
  const booked = reading.movements.map(
    ({ key, lines, movement }): BookedItem => ({
      status: "imported",
      fingerprint: digest(key),
      lines,
      movement,
    }),
  );
  for (const proposal of changes.proposals) booked.push({ status: "imported", ...proposal });

  const claimed = new Set<string | null>();
  function markDuplicate(item: BookedItem, entries: { fingerprint: string | null }[]): void {
    item.status = "duplicate";
    for (const { fingerprint } of entries) claimed.add(fingerprint);
  }

  for (const item of booked) if (fingerprints.has(item.fingerprint)) markDuplicate(item, [item]);
  const unclaimed = nearby.filter(({ fingerprint }) => !fingerprint || !claimed.has(fingerprint));
  const copies = findCopies(reading.format === "vigie" ? booked.filter(isImported) : [], unclaimed);
  for (const [item, original] of copies) markDuplicate(item, [original]);

  const originals = new Set(copies.values());
  const others = unclaimed.filter((entry) => !originals.has(entry));
  const lookalikes = findLookalikes(
    booked.filter(isImported),
    others,
    namesExchange(reading.format),
  );
  const replaced = new Set<string | null>(changes.replaced.map(({ fingerprint }) => fingerprint));
  const exceptions = new Set(decisions.exceptions);
  for (const item of booked) {
    const lookalike = lookalikes.get(item);
    // A trade that gains a leg looks like the entry that it replaces.
    if (!lookalike || lookalike.twins.every(({ fingerprint }) => replaced.has(fingerprint)))
      continue;
    item.lookalike = lookalike;
    const isSkipped = decisions.importsLookalikes === exceptions.has(lookalike.key);
    if (isSkipped) markDuplicate(item, lookalike.twins);
  }

  const added = booked.filter(isImported);
  const removed = changes.replaced.filter(
    ({ fingerprint }) => fingerprints.has(fingerprint) && !claimed.has(fingerprint),
  );
  const priceItems = planPrices(reading, prices);
  const items = [...booked, ...priceItems, ...changes.waiting, ...leftItems(reading)]
    .filter(({ lines }) => lines.length > 0)
    .sort((a, b) => (a.lines[0] as number) - (b.lines[0] as number));
  return {
    items,
    rows: countRows(items),
    net: netChange(added, removed),
    added,
    addedPrices: priceItems.filter(isImported).map(({ price }) => price),
    removed: removed.map(({ fingerprint }) => fingerprint),
    claimed: [...claimed].filter((fingerprint) => fingerprint !== null),
  };
}

function isImported({ status }: Item): boolean {
  return status === "imported";
}

function leftItems({ ignored, rejected }: Reading): LeftItem[] {
  return [
    ...ignored.map(({ line, ...why }): LeftItem => ({ status: "ignored", lines: [line], ...why })),
    ...rejected.map(
      ({ line, ...why }): LeftItem => ({ status: "rejected", lines: [line], ...why }),
    ),
  ];
}

/** Our own export repeats entries that came from anywhere, so they are known by what they say. */
function findCopies(items: BookedItem[], existing: Existing[]): Map<BookedItem, Existing> {
  const copies = new Map<BookedItem, Existing>();
  if (items.length === 0) return copies;
  const byContent = groupBy(existing, ({ movement }) => contentOf(movement));
  for (const item of items) {
    const original = byContent.get(contentOf(item.movement))?.pop();
    if (original) copies.set(item, original);
  }
  return copies;
}

function contentOf({ timeMs, kind, account, toAccount, sent, received, fee }: Movement): string {
  const amounts = [sent, received, fee].flatMap((amount) => [amount?.asset, amount?.quantity]);
  return [timeMs, kind, account, toAccount, ...amounts].join("\n");
}
