import type { ReactElement } from "react";
import { formatPercent } from "~/copy/format";
import { classNames } from "~/ui/class-names";

const GAINS = ["bg-gain/8", "bg-gain/16", "bg-gain/28"];
const LOSSES = ["bg-loss/8", "bg-loss/16", "bg-loss/28"];

export type HeatCellProps = {
  change: number | null | undefined;
  /** The size of change that gets the strongest tint. */
  scale: number;
  isOwn?: boolean;
};

export function HeatCell({ change, scale, isOwn }: HeatCellProps): ReactElement {
  const strength = Math.min(
    Math.floor((Math.abs(change ?? 0) / scale) * GAINS.length),
    GAINS.length - 1,
  );
  const tint = change ? (change > 0 ? GAINS : LOSSES)[strength] : undefined;
  return (
    <td
      className={classNames(
        "h-10 border border-surface px-2 text-center text-[0.8125rem] tabular-nums",
        tint,
        isOwn && "inset-ring-2 inset-ring-accent font-semibold",
      )}
    >
      {change !== undefined && formatPercent(change, { decimals: 1, signed: true })}
      {isOwn && <span className="sr-only"> (votre réglage)</span>}
    </td>
  );
}
