export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function covariance(a: readonly number[], b: readonly number[]): number {
  const [meanA, meanB] = [mean(a), mean(b)];
  const sum = a.reduce(
    (total, value, i) => total + (value - meanA) * ((b[i] as number) - meanB),
    0,
  );
  return sum / (a.length - 1);
}

/** Of a sample, so over n − 1. */
export function standardDeviation(values: readonly number[]): number {
  return Math.sqrt(covariance(values, values));
}

/** Pearson's. Null when either side never moves. */
export function correlation(a: readonly number[], b: readonly number[]): number | null {
  const spread = standardDeviation(a) * standardDeviation(b);
  return spread > 0 ? Math.max(-1, Math.min(1, covariance(a, b) / spread)) : null;
}

/** Interpolates between the two nearest values, as NumPy and spreadsheets do. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  const rank = share * (sorted.length - 1);
  const below = sorted[Math.floor(rank)] as number;
  const above = sorted[Math.ceil(rank)] as number;
  return below + (above - below) * (rank - Math.floor(rank));
}
