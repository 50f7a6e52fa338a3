import { DAY_MS } from "../../durations";
import type { Existing, Lookalike, Proposal } from "./items";
import { amountGap, mergeFills, type Outline, outlinesOf, secondOf } from "./outline";

/** No twin is further from its row than this. */
export const LOOKALIKE_REACH_MS = DAY_MS;

/** Where a twin is looked for: in the row's own slot of time, moved by each of `shifts`. */
interface Search {
  source: Existing["source"];
  slotOf(outline: { timeMs: number }): number;
  shifts: number[];
}

const CLOCK_SKEWS = [0, -1, 1];
const ZONE_GAPS = Array.from({ length: 14 }, (_, index) => (index + 1) * 3600);

/** Surest first: the same second, the same second in another time zone, a day's typing. */
const SEARCHES: Search[] = [
  { source: "other", slotOf: secondOf, shifts: CLOCK_SKEWS },
  { source: "other", slotOf: secondOf, shifts: ZONE_GAPS.flatMap((gap) => [-gap, gap]) },
  { source: "typed", slotOf: ({ timeMs }) => Math.floor(timeMs / DAY_MS), shifts: [0, -1, 1] },
];

/** Row against row, then the total of each second against the other's. */
const SHAPES: (typeof mergeFills)[] = [(outlines) => [...outlines], mergeFills];

/**
 * Pairs new rows with the entries that seem to tell the same event. An entry stands for one row,
 * or one order's fills, at most. `namesExchange` is said of the file, as it is of an entry.
 */
export function findLookalikes(
  proposals: readonly Proposal[],
  existing: readonly Existing[],
  namesExchange: boolean,
): Map<Proposal, Lookalike> {
  const found = new Map<Proposal, Lookalike>();
  const taken = new Set<Existing>();
  for (const search of SEARCHES) {
    for (const shape of SHAPES) {
      const free = existing.filter((entry) => entry.source === search.source && !taken.has(entry));
      if (free.length === 0) break;
      const takeTwin = indexTwins(shape(free.flatMap(outlinesOf)), search, namesExchange);
      const open = proposals.filter((proposal) => !found.has(proposal));
      for (const row of shape(open.flatMap((proposal) => outlinesOf(proposal).slice(0, 1)))) {
        const twins = takeTwin(row);
        if (!twins) continue;
        const lookalike = { key: (row.owners[0] as Proposal).fingerprint, twins };
        for (const proposal of row.owners) found.set(proposal, lookalike);
        for (const twin of twins) taken.add(twin);
      }
    }
  }
  return found;
}

function indexTwins(
  outlines: Outline<Existing>[],
  { slotOf, shifts }: Search,
  namesExchange: boolean,
): (row: Outline<Proposal>) => Existing[] | undefined {
  const byFlow = new Map<string, Map<number, Outline<Existing>[]>>();
  for (const outline of outlines) {
    const slots = byFlow.get(outline.flow) ?? new Map<number, Outline<Existing>[]>();
    const slot = slots.get(slotOf(outline)) ?? [];
    slot.push(outline);
    byFlow.set(outline.flow, slots.set(slotOf(outline), slot));
  }

  function gapTo(row: Outline<Proposal>, twin: Outline<Existing>): number {
    const isElsewhere =
      namesExchange && twin.owners[0]?.namesExchange && twin.account !== row.account;
    const isFar = Math.abs(twin.timeMs - row.timeMs) > LOOKALIKE_REACH_MS;
    return isElsewhere || isFar ? Number.POSITIVE_INFINITY : amountGap(row, twin);
  }

  return (row) => {
    for (const shift of shifts) {
      const slot = byFlow.get(row.flow)?.get(slotOf(row) + shift);
      if (!slot) continue;
      const gaps = slot.map((twin) => gapTo(row, twin));
      const smallest = gaps.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
      if (Number.isFinite(smallest)) return slot.splice(gaps.indexOf(smallest), 1)[0]?.owners;
    }
    return undefined;
  };
}
