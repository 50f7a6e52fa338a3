import type { ReactElement } from "react";
import { formatPercent } from "~/copy/format";
import type { Estimate } from "~/domain/patterns/evidence/weigh";
import { Change } from "~/ui/change";

/** A mean never shows without its interval. */
export function EstimateFigure({ estimate }: { estimate: Estimate }): ReactElement {
  const { mean, low, high } = estimate;
  return (
    <>
      <Change fraction={mean} className="font-medium" />
      <span className="block whitespace-nowrap text-faint text-xs tabular-nums">
        {formatPercent(low, { signed: true })} à {formatPercent(high, { signed: true })}
      </span>
    </>
  );
}
