import { DAY_MS, MINUTE_MS } from "../../durations";
import type { Existing, Lookalike, Proposal } from "./items";
import { amountGap, mergeFills, type Outline, outlinesOf, secondOf } from "./outline";

/** No twin is further from its row than this. */
export const LOOKALIKE_REACH_MS = DAY_MS;

/** Where a twin is looked for: in the row's own slot of time, moved by each of `shifts`. */
interface Search {
  among(entry: Existing): boolean;
  slotOf(outline: { timeMs: number }): number;
  shifts: number[];
  /** Times are first cut to this unit. */
  unitMs?: number;
  /** The largest relative gap between amounts. */
  tolerance?: number;
}

/** Layouts differ on whether an amount holds its fee, and members round what they type. */
const USUAL_TOLERANCE = 0.01;
/** What a spreadsheet that keeps six digits may change. */
const RESAVED_TOLERANCE = 1e-5;

const CLOCK_SKEWS = [0, -1, 1];
const ZONE_GAPS = Array.from({ length: 14 }, (_, index) => (index + 1) * 3600);

/** Surest first: the same second, the same minute, another time zone, a day's typing. */
const SEARCHES: Search[] = [
  { among: isFromAnotherLayout, slotOf: secondOf, shifts: CLOCK_SKEWS },
  {
    among: ({ differsInPrecision }) => differsInPrecision,
    slotOf: secondOf,
    shifts: [0],
    unitMs: MINUTE_MS,
    tolerance: RESAVED_TOLERANCE,
  },
  { among: isFromAnotherLayout, slotOf: secondOf, shifts: ZONE_GAPS.flatMap((gap) => [-gap, gap]) },
  {
    among: ({ source }) => source === "typed",
    slotOf: ({ timeMs }) => Math.floor(timeMs / DAY_MS),
    shifts: [0, -1, 1],
  },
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
      const free = existing.filter((entry) => search.among(entry) && !taken.has(entry));
      if (free.length === 0) break;
      const entries = cutTimes(free.flatMap(outlinesOf), search);
      const takeTwin = indexTwins(shape(entries), search, namesExchange);
      const open = proposals.filter((proposal) => !found.has(proposal));
      const rows = open.flatMap((proposal) => outlinesOf(proposal).slice(0, 1));
      for (const row of shape(cutTimes(rows, search))) {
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

function isFromAnotherLayout({ source }: Existing): boolean {
  return source === "other";
}

function cutTimes<T>(outlines: Outline<T>[], { unitMs = 1 }: Search): Outline<T>[] {
  for (const outline of outlines) outline.timeMs -= outline.timeMs % unitMs;
  return outlines;
}

function indexTwins(
  outlines: Outline<Existing>[],
  { slotOf, shifts, tolerance = USUAL_TOLERANCE }: Search,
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
      if (smallest <= tolerance) return slot.splice(gaps.indexOf(smallest), 1)[0]?.owners;
    }
    return undefined;
  };
}
