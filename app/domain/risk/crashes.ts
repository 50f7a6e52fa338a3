import { type CloseOn, type Position, totalValue } from "./position";
import { daysBetween, heldValues, type Track } from "./sample";

export const CRASH_IDS = ["2020-03", "2021-05", "2022-11"] as const;
export type CrashId = (typeof CRASH_IDS)[number];

/** Each runs from the last close of the month before to the last close of the month. */
export const CRASHES: Record<CrashId, { firstDayMs: number; lastDayMs: number }> = {
  "2020-03": { firstDayMs: Date.UTC(2020, 1, 29), lastDayMs: Date.UTC(2020, 2, 31) },
  "2021-05": { firstDayMs: Date.UTC(2021, 3, 30), lastDayMs: Date.UTC(2021, 4, 31) },
  "2022-11": { firstDayMs: Date.UTC(2022, 9, 31), lastDayMs: Date.UTC(2022, 10, 30) },
};

export interface Replay {
  id: CrashId;
  /** Of today's value, the share that has a close on every day of the month. */
  coveredShare: number;
  coveredValue: number;
  leftOut: string[];
  /** Changes in the covered value. Null when it holds no coin. */
  outcome: { worstChange: number; worstDayMs: number; finalChange: number } | null;
}

/** Today's values are placed on the eve of the month, and held through it. */
export function replayCrash(id: CrashId, positions: readonly Position[], closeOn: CloseOn): Replay {
  const daysMs = daysBetween(CRASHES[id].firstDayMs, CRASHES[id].lastDayMs);
  const tracks: Track[] = [];
  const leftOut: string[] = [];
  for (const position of positions) {
    const closes = daysMs.map((dayMs) => closeOn(position.asset, dayMs) ?? 0);
    if (closes.includes(0)) leftOut.push(position.asset);
    else tracks.push({ ...position, closes });
  }

  const coveredValue = totalValue(tracks);
  const coverage = {
    id,
    coveredValue,
    coveredShare: coveredValue / totalValue(positions),
    leftOut,
  };
  if (tracks.every(({ isCash }) => isCash)) return { ...coverage, outcome: null };

  const changes = heldValues({ daysMs, tracks }, 0)
    .slice(1)
    .map((value) => value / coveredValue - 1);
  const worstChange = Math.min(...changes);
  const worstDayMs = daysMs[changes.indexOf(worstChange) + 1] as number;
  return {
    ...coverage,
    outcome: { worstChange, worstDayMs, finalChange: changes.at(-1) as number },
  };
}
