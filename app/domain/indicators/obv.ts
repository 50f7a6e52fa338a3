import type { Series } from "../candles/series";

/** On-balance volume. As in TA-Lib, it starts from the first candle's volume. */
export function obv({ close, volume }: Series): Float64Array {
  const output = new Float64Array(close.length);
  if (close.length === 0) return output;
  let balance = volume[0] as number;
  output[0] = balance;
  for (let i = 1; i < close.length; i++) {
    const change = (close[i] as number) - (close[i - 1] as number);
    balance += (Number(change > 0) - Number(change < 0)) * (volume[i] as number);
    output[i] = balance;
  }
  return output;
}
