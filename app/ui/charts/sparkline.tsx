import type { ReactElement } from "react";
import { classNames } from "../class-names";

const [WIDTH, HEIGHT] = [96, 28];

/** Decorative: the figures beside it say the same. */
export function Sparkline({ values }: { values: readonly number[] }): ReactElement {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, i) => {
    const x = (i / Math.max(1, values.length - 1)) * WIDTH;
    const y = high === low ? HEIGHT / 2 : ((high - value) / (high - low)) * HEIGHT;
    return `${x.toFixed(1)},${y.toFixed(1)}`;
  });
  const move = (values.at(-1) ?? 0) - (values[0] ?? 0);
  const color = move === 0 ? "stroke-faint" : move > 0 ? "stroke-gain" : "stroke-loss";
  return (
    <svg
      aria-hidden="true"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      className={classNames("h-7 w-24 overflow-visible fill-none", color)}
    >
      <polyline points={points.join(" ")} strokeWidth={1.25} strokeLinejoin="round" />
    </svg>
  );
}
