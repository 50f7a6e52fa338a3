import type { ReactElement } from "react";
import { formatNumber } from "~/copy/format";
import type { Oscillator } from "../oscillators";
import { barsPath, inView, type TimeScale, valueScale } from "./geometry";
import { Lines, Pane } from "./pane";

type OscillatorPaneProps = { oscillator: Oscillator; time: TimeScale };

export function OscillatorPane({ oscillator, time }: OscillatorPaneProps): ReactElement {
  const { title, lines, guides } = oscillator;
  const bars = inView(oscillator.bars, time);
  const points = [...bars, ...lines.flatMap((line) => inView(line.points, time))];
  const scale = valueScale([...guides, ...points.map(({ value }) => value)], 0.2, 0.1);
  const labels = guides.map((guide) => ({ y: scale.y(guide), text: formatNumber(guide) }));
  const heading = (
    <text x={8} y={14} className="fill-faint">
      {title}
    </text>
  );
  return (
    <Pane time={time} labels={labels} overlay={heading}>
      <path d={barsPath(bars, time, scale)} className="fill-muted/40" />
      <Lines lines={lines} time={time} scale={scale} />
    </Pane>
  );
}
