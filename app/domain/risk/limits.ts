export const LIMIT_KINDS = [
  "assetShare",
  "accountShare",
  "volatility",
  "drawdown",
  "valueAtRisk",
] as const;
export type LimitKind = (typeof LIMIT_KINDS)[number];

/** Ceilings, as fractions. */
export type Ceilings = Partial<Record<LimitKind, number>>;

/** Null is a figure that cannot be known now. */
export type Readings = Record<LimitKind, number | null>;

/** A breach ends this far under its ceiling, so that a figure hovering there alerts once. */
const REARM_MARGIN = 0.05;

export interface Verdict {
  /** Every breach that is going on, and those of them that start now. */
  breached: LimitKind[];
  fresh: LimitKind[];
}

/** An unknown figure neither starts a breach nor ends one. */
export function judgeLimits(
  ceilings: Ceilings,
  readings: Readings,
  before: readonly LimitKind[],
): Verdict {
  const breached = LIMIT_KINDS.filter((kind) => {
    const [ceiling, reading] = [ceilings[kind], readings[kind]];
    if (ceiling === undefined) return false;
    if (!before.includes(kind)) return reading !== null && reading > ceiling;
    return reading === null || reading > ceiling * (1 - REARM_MARGIN);
  });
  return { breached, fresh: breached.filter((kind) => !before.includes(kind)) };
}
