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
    const { curve } = this;
    const stepMs = TIMEFRAME_MS[this.spec.timeframe];
    let { slot, last } = this;
    let slotMs = this.spec.fromMs + slot * stepMs;
    for (let i = 0; i < values.length; slot++, slotMs += stepMs) {
      if (slotMs >= (openTimeMs[i] as number)) last = (values[i++] as number) * factor;
      curve[slot] = (curve[slot] as number) + last;
    }
    this.slot = slot;
    this.last = last;
  }

  /** Gives the account's final value. */
  finish(): number {
    const { curve, last } = this;
    for (let slot = this.slot; slot < curve.length; slot++) {
      curve[slot] = (curve[slot] as number) + last;
    }
    return last;
  }
}
