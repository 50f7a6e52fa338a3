/** The sum of the `period` values that end at index `last`. */
export function windowSum(values: Float64Array, last: number, period: number): number {
  let sum = 0;
  for (let i = last - period + 1; i <= last; i++) sum += values[i] as number;
  return sum;
}
