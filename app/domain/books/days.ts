import { DAY_MS } from "../durations";

/** One asset on one UTC day on which it moved. Floats: these only feed curves and returns. */
export interface DayRow {
  /** Days since 1970. */
  day: number;
  /** Held at the end of the day, and never below zero. */
  quantity: number;
  /** The quantities that entered and left the portfolio. A trade is neither. */
  inflow: number;
  outflow: number;
  /** What trades put into the asset, less what they took out, in the currency of the books. */
  invested: number;
}

const ROW_SIZE = 5;

export function dayOf(timeMs: number): number {
  return Math.floor(timeMs / DAY_MS);
}

/** For each asset, its number of rows and then the rows. */
export function packDays(tracks: readonly DayRow[][]): Float32Array {
  const packed = new Float32Array(tracks.reduce((size, t) => size + 1 + t.length * ROW_SIZE, 0));
  let at = 0;
  for (const rows of tracks) {
    packed[at++] = rows.length;
    for (const { day, quantity, inflow, outflow, invested } of rows) {
      packed.set([day, quantity, inflow, outflow, invested], at);
      at += ROW_SIZE;
    }
  }
  return packed;
}

/** In the order of the snapshot's positions. */
export function unpackDays(packed: Float32Array): DayRow[][] {
  const tracks: DayRow[][] = [];
  let at = 0;
  const next = (): number => packed[at++] as number;
  while (at < packed.length) {
    const rows: DayRow[] = [];
    for (let left = next(); left > 0; left--) {
      rows.push({
        day: next(),
        quantity: next(),
        inflow: next(),
        outflow: next(),
        invested: next(),
      });
    }
    tracks.push(rows);
  }
  return tracks;
}
