import { TIMEFRAME_MS } from "../candles/timeframe";
import { type BacktestSpec, slotCount } from "./spec";

/** The value of the accounts played so far at each close of the period, and of buying and holding. */
export type Curves = { equity: Float64Array; hold: Float64Array };

/** Both halves share one buffer, which is what is stored between two markets. */
export function openCurves(spec: BacktestSpec, stored?: Uint8Array): Curves {
  const slots = slotCount(spec);
  const both = stored ? new Float64Array(stored.slice().buffer) : new Float64Array(2 * slots);
  return { equity: both.subarray(0, slots), hold: both.subarray(slots) };
}

export function curveBytes({ equity }: Curves): Uint8Array {
  return new Uint8Array(equity.buffer);
}

/** Adds one account to a curve. Where its market has no candle, it keeps its last value. */
export class CurveWriter {
  private slot = 0;

  constructor(
    private readonly curve: Float64Array,
    private readonly spec: BacktestSpec,
    private last: number,
  ) {}

  add(openTimeMs: Float64Array, values: Float64Array, factor = 1): void {
    const { curve, spec } = this;
    const stepMs = TIMEFRAME_MS[spec.timeframe];
    const [firstMs] = openTimeMs;
    if (firstMs === undefined) return;
    this.holdUntil(Math.round((firstMs - spec.fromMs) / stepMs));
    // The value is read again at each slot: carried in a variable, V8 would box it each time.
    let { slot } = this;
    for (let seen = 0; seen < values.length; slot++) {
      if (spec.fromMs + slot * stepMs >= (openTimeMs[seen] as number)) seen++;
      curve[slot] = (curve[slot] as number) + (values[seen - 1] as number) * factor;
    }
    this.slot = slot;
    this.last = (values.at(-1) as number) * factor;
  }

  /** Gives the account's final value. */
  finish(): number {
    this.holdUntil(this.curve.length);
    return this.last;
  }

  private holdUntil(endSlot: number): void {
    const { curve, last } = this;
    for (; this.slot < endSlot; this.slot++) curve[this.slot] = (curve[this.slot] as number) + last;
  }
}
