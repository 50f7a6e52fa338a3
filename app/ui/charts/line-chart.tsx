import type { ReactElement } from "react";
import { formatDate } from "~/copy/format";
import { type ChartTone, TONE_CLASSES } from "./chart-content";
import { Plot, type PlotProps } from "./plot";
import { SIDE, type ValueScale, valueScale } from "./svg/geometry";

/** A null value is unknown, and breaks the line. */
export type CurvePoint = { timeMs: number; value: number | null };

export type Curve = {
  label: string;
  tone: ChartTone;
  /** Oldest first. They travel with the page: send a few hundred at most. */
  points: readonly CurvePoint[];
  dashed?: boolean;
  /** Shades the area between the line and zero, or the foot of the chart. */
  filled?: boolean;
};

type LineChartProps = PlotProps & { curves: readonly Curve[]; timeZone: string };
type Placed = [x: number, y: number];

/** Values over time, drawn on the server. Nothing where no value is known. */
export function LineChart({ curves, timeZone, ...plot }: LineChartProps): ReactElement | null {
  const points = curves.flatMap((curve) => curve.points);
  const values = points.flatMap(({ value }) => value ?? []);
  if (values.length === 0) return null;

  const times = points.map(({ timeMs }) => timeMs);
  const [firstMs, lastMs] = [Math.min(...times), Math.max(...times)];
  const scale = valueScale(values, 0.04, 0.04);
  const x = (timeMs: number): number =>
    Math.round(((timeMs - firstMs) / (lastMs - firstMs || 1)) * SIDE * 10) / 10;
  const footer = (
    <>
      <span>{formatDate(firstMs, timeZone)}</span>
      <span className="max-sm:hidden">{formatDate((firstMs + lastMs) / 2, timeZone)}</span>
      <span>{formatDate(lastMs, timeZone)}</span>
    </>
  );
  return (
    <Plot {...plot} scale={scale} legend={curves} footer={footer}>
      {curves.map((curve) => (
        <CurvePaths key={curve.label} curve={curve} x={x} scale={scale} />
      ))}
    </Plot>
  );
}

type CurvePathsProps = { curve: Curve; x(timeMs: number): number; scale: ValueScale };

function CurvePaths({ curve, x, scale }: CurvePathsProps): ReactElement {
  const runs: Placed[][] = [[]];
  for (const { timeMs, value } of curve.points) {
    if (value === null) runs.push([]);
    else runs.at(-1)?.push([x(timeMs), scale.y(value)]);
  }
  const drawn = runs.filter((run) => run.length > 0);
  const baseY = Math.min(Math.max(scale.y(0), 0), SIDE);
  // `h0` makes a dot of a lone point.
  const line = (run: Placed[]): string => `M${run.join("L")}h0`;
  const area = (run: Placed[]): string => `${line(run)}V${baseY}H${run[0]?.[0]}z`;
  return (
    <g className={TONE_CLASSES[curve.tone]}>
      {curve.filled && <path d={drawn.map(area).join("")} className="fill-current/10" />}
      <path
        d={drawn.map(line).join("")}
        strokeWidth={1.5}
        strokeLinecap="round"
        strokeLinejoin="round"
        strokeDasharray={curve.dashed ? "4 4" : undefined}
        className="fill-none stroke-current"
      />
    </g>
  );
}
