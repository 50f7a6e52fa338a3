import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { TIMEFRAME_NAMES } from "~/copy/markets";
import type { Analysis } from "~/domain/analysis/analyse";
import { isStale } from "~/domain/markets/sources";
import { Notice } from "~/ui/notice";
import { useTimeZone } from "../../../root-data";

type LagNoticeProps = { analysis: Analysis; latestMs: number };

/** Explains why the chart and the price above it disagree, when this timeframe ends earlier. */
export function LagNotice({ analysis, latestMs }: LagNoticeProps): ReactElement | null {
  const { timeframe, asOfMs } = analysis;
  const timeZone = useTimeZone();
  if (!isStale(timeframe, asOfMs, latestMs)) return null;
  return (
    <Notice tone="warning">
      Les bougies de {TIMEFRAME_NAMES[timeframe]} s'arrêtent le {formatDateTime(asOfMs, timeZone)},
      avant le prix ci-dessus. Le graphique et la lecture datent de ce moment.
    </Notice>
  );
}
