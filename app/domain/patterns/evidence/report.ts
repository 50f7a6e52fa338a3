import type { Timeframe } from "../../candles/timeframe";
import type { Trial } from "./method";
import type { Summary } from "./summary";
import { type Evidence, weighEvidence } from "./weigh";

/** The history that a timeframe's evidence rests on. */
export type Coverage = Omit<Summary, "sums">;

/** Plain JSON. A timeframe without any candle has neither coverage nor evidence. */
export type Report = { coverage: Partial<Record<Timeframe, Coverage>>; evidence: Evidence[] };

export function buildReport(summaries: Partial<Record<Timeframe, Summary>>): Report {
  const coverage = Object.entries(summaries).map(([timeframe, { markets, fromMs, toMs }]) => [
    timeframe,
    { markets, fromMs, toMs },
  ]);
  return { coverage: Object.fromEntries(coverage), evidence: weighEvidence(summaries) };
}

/** Null until that timeframe has been measured. */
export function findEvidence(
  report: Report | null,
  { pattern, direction, timeframe }: Trial & { timeframe: Timeframe },
): Evidence | null {
  const isWanted = (row: Evidence): boolean =>
    row.pattern === pattern && row.direction === direction && row.timeframe === timeframe;
  return report?.evidence.find(isWanted) ?? null;
}
