import type { Series } from "../candles/series";
import { allocateOutput } from "./output";
import { windowSum } from "./window-sum";

/** Money flow index. As in TA-Lib, 0 when no money flowed during the period. */
export function mfi({ high, low, close, volume }: Series, period: number): Float64Array {
  const output = allocateOutput(close.length, period);
  const inflows = new Float64Array(close.length);
  const outflows = new Float64Array(close.length);
  let previous = Number.NaN;
  for (let i = 0; i < close.length; i++) {
    const typical = ((high[i] as number) + (low[i] as number) + (close[i] as number)) / 3;
    if (typical > previous) inflows[i] = typical * (volume[i] as number);
    if (typical < previous) outflows[i] = typical * (volume[i] as number);
    previous = typical;
    if (i < period) continue;
    // Summed afresh: a running sum keeps a residue that would dominate a window without volume.
    const inflow = windowSum(inflows, i, period);
    const total = inflow + windowSum(outflows, i, period);
    output[i] = total > 0 ? 100 * (inflow / total) : 0;
  }
  return output;
}
