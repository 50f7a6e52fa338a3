import type { Leg } from "../legs";

/** Fills of one pair in one second are at nearly the same price. */
const PRICE_SPREAD = 0.01;
const MOST_FILLS = 60;

/**
 * Several assets traded against one in the same second: finds which of the `shared` legs paid for
 * each asset's fills, by their common price. Null unless exactly one split fits.
 */
export function pairByPrice(
  shared: readonly Leg[],
  assets: readonly Leg[][],
): [Leg[], Leg[]][] | null {
  if (shared.length !== assets.flat().length || shared.length > MOST_FILLS) return null;
  const mostFillsFirst = assets.toSorted((a, b) => b.length - a.length);
  const pairs: [Leg[], Leg[]][] = [];
  let free = shared.toSorted(bySize);
  for (const fills of mostFillsFirst) {
    const partners =
      fills.length === free.length ? free : onlyPartners(fills.toSorted(bySize), free);
    if (!partners) return null;
    pairs.push([partners, fills]);
    free = free.filter((leg) => !partners.includes(leg));
  }
  return pairs;
}

function onlyPartners(fills: readonly Leg[], free: readonly Leg[]): Leg[] | null {
  const solutions = new Map<string, Leg[]>();
  for (const candidate of free) {
    const partners = partnersAt(size(candidate) / size(fills[0] as Leg), fills, free);
    if (partners) solutions.set(partners.map(size).sort().join(), partners);
  }
  return solutions.size === 1 ? ([...solutions.values()][0] ?? null) : null;
}

function partnersAt(price: number, fills: readonly Leg[], free: readonly Leg[]): Leg[] | null {
  const left = new Set(free);
  const partners: Leg[] = [];
  for (const fill of fills) {
    const distance = (leg: Leg): number => Math.abs(size(leg) / size(fill) / price - 1);
    const nearest = [...left].reduce((best, leg) => (distance(leg) < distance(best) ? leg : best));
    if (distance(nearest) > PRICE_SPREAD) return null;
    left.delete(nearest);
    partners.push(nearest);
  }
  return partners;
}

function size(leg: Leg): number {
  return Number(leg.quantity);
}

function bySize(a: Leg, b: Leg): number {
  return size(b) - size(a);
}
