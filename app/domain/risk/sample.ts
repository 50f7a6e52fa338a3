import { DAY_MS } from "../durations";
import { type CloseOn, type Position, totalValue } from "./position";

/** Longest first. */
export const WINDOWS_DAYS = [365, 180, 90] as const;

/** An asset is measured if it has a close on this share of the window's days. */
const MIN_PRICED_DAYS = 0.95;

/** A shorter window is taken when a longer one would leave out more than a tenth of the value. */
const MIN_KEPT_VALUE = 0.9;

export interface Track extends Position {
  /** One for each day of the sample. */
  closes: number[];
}

/** The days, oldest first, on which every measured asset has a close. No price is filled in. */
export interface Sample {
  daysMs: number[];
  tracks: Track[];
}

/** Null when no coin has enough history: cash alone would pass for a portfolio without risk. */
export function takeSample(
  positions: readonly Position[],
  closeOn: CloseOn,
  lastDayMs: number,
): Sample | null {
  const samples = WINDOWS_DAYS.map((days) =>
    sampleOf(positions, closeOn, daysBetween(lastDayMs - days * DAY_MS, lastDayMs)),
  );
  const coinValue = ({ tracks }: Sample): number =>
    totalValue(tracks.filter(({ isCash }) => !isCash));
  const best = Math.max(...samples.map(coinValue));
  if (best === 0) return null;
  return samples.find((sample) => coinValue(sample) >= MIN_KEPT_VALUE * best) ?? null;
}

export function daysBetween(firstDayMs: number, lastDayMs: number): number[] {
  const length = (lastDayMs - firstDayMs) / DAY_MS + 1;
  return Array.from({ length }, (_, index) => firstDayMs + index * DAY_MS);
}

/** Largest first, so that a small holding with gaps cannot take the days of a large one. */
function sampleOf(positions: readonly Position[], closeOn: CloseOn, window: number[]): Sample {
  const measured: Position[] = [];
  let daysMs = window;
  for (const position of [...positions].sort((a, b) => b.value - a.value)) {
    const priced = daysMs.filter((dayMs) => (closeOn(position.asset, dayMs) ?? 0) > 0);
    if (priced.length < MIN_PRICED_DAYS * window.length) continue;
    measured.push(position);
    daysMs = priced;
  }
  const tracks = measured.map((position) => ({
    ...position,
    closes: daysMs.map((dayMs) => closeOn(position.asset, dayMs) as number),
  }));
  return { daysMs, tracks };
}

/** A change across a missing day is no daily return, and is left out. */
export function dailyReturns(daysMs: readonly number[], closes: readonly number[]): number[] {
  return daysMs.flatMap((dayMs, index) =>
    daysMs[index - 1] === dayMs - DAY_MS
      ? [(closes[index] as number) / (closes[index - 1] as number) - 1]
      : [],
  );
}

/** What each past day would do to the measured assets, at today's weights. */
export function weightedReturns({ daysMs, tracks }: Sample): number[] {
  const total = totalValue(tracks);
  const weighted: number[] = [];
  for (const { value, closes } of tracks) {
    dailyReturns(daysMs, closes).forEach((change, index) => {
      weighted[index] = (weighted[index] ?? 0) + (change * value) / total;
    });
  }
  return weighted;
}

/** The worth on each day of quantities that are worth `value` on the day at index `anchor`. */
export function heldValues({ daysMs, tracks }: Sample, anchor: 0 | -1): number[] {
  return daysMs.map((_, index) =>
    tracks.reduce(
      (sum, { value, closes }) =>
        sum + (value * (closes[index] as number)) / (closes.at(anchor) as number),
      0,
    ),
  );
}
