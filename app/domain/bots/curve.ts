export type EquityPoint = [timeMs: number, equity: number];

const MAX_POINTS = 200;

/**
 * Adds a close to a curve of bounded size: the first point, then the last of each period. The
 * period doubles as the bot ages.
 */
export function extendCurve(
  curve: readonly EquityPoint[],
  point: EquityPoint,
  stepMs: number,
): EquityPoint[] {
  const points = [...curve, point];
  const steps = (point[0] - (curve[0] ?? point)[0]) / stepMs;
  const periodMs = stepMs * 2 ** Math.max(0, Math.ceil(Math.log2(steps / MAX_POINTS)));
  const periodOf = ([timeMs]: EquityPoint): number => Math.ceil(timeMs / periodMs);
  return points.filter((each, i) => {
    const next = points[i + 1];
    return i === 0 || !next || periodOf(next) !== periodOf(each);
  });
}
