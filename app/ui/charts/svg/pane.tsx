import type { ReactElement, ReactNode } from "react";
import { type ChartLine, TONE_CLASSES } from "../chart-content";
import { linePath, percent, SIDE, type TimeScale, type ValueScale } from "./geometry";

export type AxisLabel = { y: number; text: string; isCurrent?: boolean };

/** In pixels. The server cannot measure text: this is a bold digit's width, rounded up. */
const DIGIT_WIDTH = 7.5;
const AXIS_PADDING = 6;

type PaneProps = {
  time: TimeScale;
  labels: AxisLabel[];
  /** Drawn in the stretched square. */
  children: ReactNode;
  /** Drawn over it, at its own size. */
  overlay: ReactNode;
};

/** Two cells of the chart's grid: the plot, then its axis. */
export function Pane({ time, labels, children, overlay }: PaneProps): ReactElement {
  const gaps = time.visible.filter(({ candle }) => !candle);
  const axisWidth = AXIS_PADDING + DIGIT_WIDTH * Math.max(...labels.map(({ text }) => text.length));
  return (
    <>
      <svg aria-hidden="true" className="size-full border-r border-b">
        <svg
          aria-hidden="true"
          viewBox={`0 0 ${SIDE} ${SIDE}`}
          preserveAspectRatio="none"
          className="**:[vector-effect:non-scaling-stroke]"
        >
          {gaps.map(({ timeMs }) => (
            <Gap key={timeMs} x={time.x(timeMs) ?? 0} width={time.slotWidth} />
          ))}
          {labels.map(({ y, text, isCurrent }) => (
            <path
              key={text}
              d={`M0 ${y}H${SIDE}`}
              strokeDasharray={isCurrent ? "2 3" : undefined}
              className={isCurrent ? "stroke-faint" : "stroke-line"}
            />
          ))}
          {children}
        </svg>
        {overlay}
      </svg>
      <svg aria-hidden="true" width={axisWidth} className="h-full min-w-full border-b">
        {labels.map(({ y, text, isCurrent }) => (
          <text
            key={text}
            x={AXIS_PADDING}
            y={percent(y)}
            dy="0.35em"
            className={isCurrent ? "fill-ink font-semibold" : "fill-faint"}
          >
            {text}
          </text>
        ))}
      </svg>
    </>
  );
}

function Gap({ x, width }: { x: number; width: number }): ReactElement {
  return (
    <rect
      data-gap
      x={x - width / 2}
      width={width}
      height={SIDE}
      shapeRendering="crispEdges"
      className="fill-ink/8"
    />
  );
}

type LinesProps = { lines: readonly ChartLine[]; time: TimeScale; scale: ValueScale };

export function Lines({ lines, time, scale }: LinesProps): ReactElement[] {
  return lines.map(({ label, tone, points, dashed }) => (
    <path
      key={`${label} ${points[0]?.timeMs} ${points[0]?.value}`}
      d={linePath(points, time, scale)}
      fill="none"
      stroke="currentColor"
      strokeWidth={1.25}
      strokeDasharray={dashed ? "4 3" : undefined}
      className={TONE_CLASSES[tone]}
    />
  ));
}
