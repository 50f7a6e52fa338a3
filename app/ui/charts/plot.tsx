import type { ReactElement, ReactNode } from "react";
import { classNames } from "../class-names";
import { type ChartTone, TONE_CLASSES } from "./chart-content";
import { percent, roundTicks, SIDE, type ValueScale } from "./svg/geometry";

export type PlotProps = {
  /** What the chart shows, in a sentence, for those who cannot see it. */
  label: string;
  formatValue(value: number): string;
  /** A Tailwind height. */
  heightClass?: string;
  /** For the figures of the axis. */
  axisClass?: string;
};

type FrameProps = PlotProps & {
  scale: ValueScale;
  legend: readonly { label: string; tone: ChartTone }[];
  /** The labels under the plot, as flex items. */
  footer: ReactNode;
  /** Drawn in the stretched square. */
  children: ReactNode;
};

/** In pixels. The server cannot measure text. */
const DIGIT_WIDTH = 6.8;
const AXIS_PADDING = 8;

/** The grid, axis and legend that line and bar charts share. */
export function Plot(props: FrameProps): ReactElement {
  const { label, formatValue, heightClass = "h-56", axisClass, scale, legend } = props;
  const ticks = roundTicks(scale, 5).map((value) => ({
    y: scale.y(value),
    text: formatValue(value),
  }));
  const axisWidth = AXIS_PADDING + DIGIT_WIDTH * Math.max(0, ...ticks.map((t) => t.text.length));
  return (
    <figure className="grid grid-cols-[minmax(0,1fr)_auto] gap-y-1.5 text-[11px] tabular-nums">
      <svg
        role="img"
        aria-label={label}
        viewBox={`0 0 ${SIDE} ${SIDE}`}
        preserveAspectRatio="none"
        className={classNames("w-full **:[vector-effect:non-scaling-stroke]", heightClass)}
      >
        <path d={ticks.map(({ y }) => `M0 ${y}H${SIDE}`).join("")} className="stroke-line" />
        {props.children}
      </svg>
      <svg
        aria-hidden="true"
        width={axisWidth}
        className={classNames("overflow-visible fill-faint", heightClass, axisClass)}
      >
        {ticks.map(({ y, text }) => (
          <text key={y} x={AXIS_PADDING} y={percent(y)} dy="0.35em">
            {text}
          </text>
        ))}
      </svg>
      <div aria-hidden="true" className="flex justify-between whitespace-nowrap text-faint">
        {props.footer}
      </div>
      {legend.length > 1 && <PlotLegend legend={legend} />}
    </figure>
  );
}

function PlotLegend({ legend }: Pick<FrameProps, "legend">): ReactElement {
  return (
    <figcaption className="col-span-2 flex flex-wrap gap-x-4 gap-y-1 pt-1 text-muted text-xs">
      {legend.map(({ label, tone }) => (
        <span key={label} className="flex items-center gap-1.5">
          <span className={classNames("h-1 w-3.5 rounded-xs bg-current", TONE_CLASSES[tone])} />
          {label}
        </span>
      ))}
    </figcaption>
  );
}
