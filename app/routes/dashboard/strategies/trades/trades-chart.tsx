import { type ReactElement, useMemo } from "react";
import { formatPercent } from "~/copy/format";
import { SIDE_LABELS } from "~/copy/signals";
import type { Deal } from "~/domain/backtests/deals";
import { fromPlainColumns, type PlainColumns } from "~/domain/candles/series";
import type { Timeframe } from "~/domain/candles/timeframe";
import { CandleChart } from "~/ui/charts/candle-chart";
import type { ChartContent, ChartMarker } from "~/ui/charts/chart-content";
import { useTimeZone } from "../../../root-data";

type TradesChartProps = { timeframe: Timeframe; columns: PlainColumns; deals: Deal[] };

export function TradesChart({ timeframe, columns, deals }: TradesChartProps): ReactElement {
  const timeZone = useTimeZone();
  const content = useMemo((): ChartContent => {
    const times = new Set(columns.openTimeMs);
    const markers = deals.flatMap(markersOf).filter(({ timeMs }) => times.has(timeMs));
    return {
      series: fromPlainColumns(timeframe, columns),
      timeZone,
      lines: [],
      zones: [],
      markers: markers.sort((a, b) => a.timeMs - b.timeMs),
    };
  }, [timeframe, columns, deals, timeZone]);
  return <CandleChart content={content} label="Les bougies, avec les entrées et les sorties." />;
}

function markersOf({ side, entryTimeMs, exit }: Deal): ChartMarker[] {
  const [entrySide, exitSide] =
    side === "long" ? (["below", "above"] as const) : (["above", "below"] as const);
  const entry: ChartMarker = {
    timeMs: entryTimeMs,
    label: SIDE_LABELS[side],
    tone: "accent",
    side: entrySide,
  };
  if (!exit) return [entry];
  const label = formatPercent(exit.change, { decimals: 1, signed: true });
  return [
    entry,
    { timeMs: exit.timeMs, label, tone: exit.profit > 0 ? "gain" : "loss", side: exitSide },
  ];
}
