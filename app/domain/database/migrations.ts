export interface Migration {
  /** Null for one that this version does not ship. */
  name: string | null;
  generatedAtMs: number;
  state: "applied" | "pending" | "unknown";
}

/** Those that need attention first, then the newest. */
export function compareMigrations(
  shipped: readonly { name: string; generatedAtMs: number }[],
  appliedMs: readonly number[],
): Migration[] {
  const known = shipped.map(
    (one): Migration => ({
      ...one,
      state: appliedMs.includes(one.generatedAtMs) ? "applied" : "pending",
    }),
  );
  const unknown = appliedMs
    .filter((timeMs) => !shipped.some(({ generatedAtMs }) => generatedAtMs === timeMs))
    .map((generatedAtMs): Migration => ({ name: null, generatedAtMs, state: "unknown" }));
  const rank = ({ state }: Migration): number => Number(state === "applied");
  return [...known, ...unknown].sort(
    (a, b) => rank(a) - rank(b) || b.generatedAtMs - a.generatedAtMs,
  );
}
