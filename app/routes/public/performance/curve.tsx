import type { ReactElement } from "react";
import { formatDate } from "~/copy/format";
import { formatR } from "~/copy/signals";
import { DAY_MS } from "~/domain/durations";
import type { CurvePoint } from "~/domain/signals/record";
import { Card, CardBody, CardHeader } from "~/ui/card";

/** Drawn in a square of this side, then stretched. */
const SIDE = 1000;

/** Takes at least one point. The curve starts from zero, the day before. */
export function Curve({ points }: { points: CurvePoint[] }): ReactElement {
  const [firstMs] = points[0] as CurvePoint;
  const [lastMs, totalR] = points.at(-1) as CurvePoint;
  const totals = points.map(([, total]) => total);
  const [low, high] = [Math.min(0, ...totals), Math.max(0, ...totals)];
  const x = (dayMs: number): number =>
    Math.round((SIDE * (dayMs - firstMs + DAY_MS)) / (lastMs - firstMs + DAY_MS));
  const y = (total: number): number => Math.round((SIDE * (high - total)) / (high - low || 1));
  const line = `M0 ${y(0)}${points.map(([dayMs, total]) => `L${x(dayMs)} ${y(total)}`).join("")}`;
  const summary = `${formatR(totalR, { decimals: 1 })} au total, en fin de journée UTC.`;

  return (
    <Card>
      <CardHeader title="Résultat cumulé" description={summary} />
      <CardBody className="grid grid-cols-[minmax(0,1fr)_auto] gap-3 text-faint text-xs tabular-nums">
        <svg
          role="img"
          aria-label={`Courbe du résultat cumulé : ${summary}`}
          viewBox={`0 0 ${SIDE} ${SIDE}`}
          preserveAspectRatio="none"
          className="h-44 w-full overflow-visible *:[vector-effect:non-scaling-stroke] sm:h-56"
        >
          <path d={`${line}V${y(0)}z`} className="fill-accent/8" />
          <path d={`M0 ${y(0)}H${SIDE}`} strokeDasharray="3 4" className="stroke-line-field" />
          <path
            d={line}
            strokeWidth={2}
            strokeLinejoin="round"
            className="fill-none stroke-accent"
          />
        </svg>
        <div className="-my-2 flex flex-col justify-between text-right">
          <span>{formatR(high, { decimals: 0 })}</span>
          <span>{formatR(low, { decimals: 0 })}</span>
        </div>
        <div className="flex justify-between">
          <span>{formatDate(firstMs, "UTC")}</span>
          <span>{formatDate(lastMs, "UTC")}</span>
        </div>
      </CardBody>
    </Card>
  );
}
