import { totalValue } from "./position";

export interface Part {
  name: string;
  value: number;
}

export interface Concentration {
  /** Largest first. */
  shares: (Part & { share: number })[];
  /** How many equal parts would be as concentrated: 1 over the sum of the squared shares. */
  effectiveCount: number;
}

/** Parts of the same name are added up. */
export function measureConcentration(parts: readonly Part[]): Concentration {
  const byName = new Map<string, number>();
  for (const { name, value } of parts) byName.set(name, (byName.get(name) ?? 0) + value);
  const held = Array.from(byName, ([name, value]) => ({ name, value })).filter(
    ({ value }) => value > 0,
  );
  const total = totalValue(held);
  const shares = held
    .map((part) => ({ ...part, share: part.value / total }))
    .sort((a, b) => b.share - a.share);
  const squares = shares.reduce((sum, { share }) => sum + share ** 2, 0);
  return { shares, effectiveCount: squares > 0 ? 1 / squares : 0 };
}
