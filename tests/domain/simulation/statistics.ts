export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function moment(values: number[], power: number): number {
  const centre = mean(values);
  return mean(values.map((value) => (value - centre) ** power));
}

export function deviation(values: number[]): number {
  return Math.sqrt(moment(values, 2));
}

/** 3 for a normal distribution. */
export function kurtosis(values: number[]): number {
  return moment(values, 4) / moment(values, 2) ** 2;
}

export function correlation(a: number[], b: number[]): number {
  const covariance = mean(a.map((value, i) => value * b[i])) - mean(a) * mean(b);
  return covariance / (deviation(a) * deviation(b));
}

export function autocorrelation(values: number[], lag: number): number {
  return correlation(values.slice(lag), values.slice(0, -lag));
}
