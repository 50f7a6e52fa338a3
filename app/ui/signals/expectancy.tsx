import type { ReactElement } from "react";
import { formatPercent } from "~/copy/format";
import type { TrackRecord } from "~/domain/signals/record";
import { Change } from "../change";

/** A few wide stops can lift the mean return of a record that loses at equal risk: never green. */
export function Expectancy({ record }: { record: TrackRecord }): ReactElement {
  const { expectancy, expectancyR } = record;
  if (expectancy > 0 && expectancyR < 0) {
    return <span>{formatPercent(expectancy, { signed: true })}</span>;
  }
  return <Change fraction={expectancy} />;
}
