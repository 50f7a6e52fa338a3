import type { ReactElement } from "react";
import { classNames } from "../class-names";
import { type ChartTone, TONE_CLASSES } from "./chart-content";
import { Plot, type PlotProps } from "./plot";
import { SIDE, valueScale } from "./svg/geometry";

/** One value for each of the chart's groups. */
export type BarSeries = { label: string; tone: ChartTone; values: readonly number[] };

type BarChartProps = PlotProps & { groups: readonly string[]; series: readonly BarSeries[] };

/** What fits under the plot of a phone. */
const MAX_LABELS = 4;
const BARS_SHARE = 0.7;

/** Bars side by side for each group, such as a month, drawn on the server. */
export function BarChart({ groups, series, ...plot }: BarChartProps): ReactElement {
  const values = series.flatMap((one) => one.values);
  const scale = valueScale(values.some(Boolean) ? [0, ...values] : [0, 5], 0.04, 0.02);
  const groupWidth = SIDE / groups.length;
  const barWidth = (groupWidth * BARS_SHARE) / series.length;
  const every = Math.ceil(groups.length / MAX_LABELS);
  const footer = groups.map((group, i) => (
    <span key={group} className="flex w-0 flex-1 justify-center">
      {i % every === Math.floor(every / 2) && group}
    </span>
  ));
  return (
    <Plot {...plot} scale={scale} legend={series} footer={footer}>
      {series.flatMap(({ label, tone, values: heights }, rank) =>
        heights.map((value, i) => (
          <rect
            key={`${label} ${groups[i]}`}
            x={groupWidth * (i + (1 - BARS_SHARE) / 2) + barWidth * rank}
            y={Math.min(scale.y(value), scale.y(0))}
            width={barWidth}
            height={Math.abs(scale.y(value) - scale.y(0))}
            className={classNames("fill-current", TONE_CLASSES[tone])}
          >
            <title>{`${label}, ${groups[i]} : ${plot.formatValue(value)}`}</title>
          </rect>
        )),
      )}
    </Plot>
  );
}
