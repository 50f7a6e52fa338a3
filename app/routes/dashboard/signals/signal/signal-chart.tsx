import { type ReactElement, useMemo } from "react";
import { formatPrice } from "~/copy/format";
import { SIDE_LABELS } from "~/copy/signals";
import { fromPlainColumns, type PlainColumns } from "~/domain/candles/series";
import { TIMEFRAME_MS } from "~/domain/candles/timeframe";
import { CandleChart } from "~/ui/charts/candle-chart";
import type { ChartContent, ChartLine, ChartMarker } from "~/ui/charts/chart-content";
import type { ListedSignal } from "~/ui/signals/signal-table";
import { useTimeZone } from "../../../root-data";

type SignalChartProps = { signal: ListedSignal; columns: PlainColumns };

export function SignalChart({ signal, columns }: SignalChartProps): ReactElement {
  const timeZone = useTimeZone();
  const content = useMemo(
    (): ChartContent => ({
      series: fromPlainColumns(signal.timeframe, columns),
      timeZone,
      lines: levelLines(signal, columns.openTimeMs),
      zones: [],
      markers: markersOf(signal),
    }),
    [signal, columns, timeZone],
  );
  const label = `Bougies de ${signal.symbol} autour du signal, avec son entrée, son stop et son objectif.`;
  return <CandleChart content={content} label={label} />;
}

function levelLines({ entry, stop, target }: ListedSignal, timesMs: number[]): ChartLine[] {
  const levels = [
    { name: "Entrée", tone: "series-1", value: entry },
    { name: "Stop", tone: "loss", value: stop },
    { name: "Objectif", tone: "gain", value: target },
  ] as const;
  return levels.map(({ name, tone, value }) => ({
    label: `${name} ${formatPrice(value)}`,
    tone,
    points: timesMs.map((timeMs) => ({ timeMs, value })),
    dashed: true,
    inScale: true,
  }));
}

function markersOf({ side, openTimeMs, timeframe, outcome }: ListedSignal): ChartMarker[] {
  const issue: ChartMarker = {
    timeMs: openTimeMs,
    label: SIDE_LABELS[side],
    tone: "accent",
    side: side === "long" ? "below" : "above",
  };
  if (!outcome?.fills || outcome.unpriced) return [issue];
  const exit: ChartMarker = {
    timeMs: outcome.closedAtMs - TIMEFRAME_MS[timeframe],
    label: "Sortie",
    tone: "muted",
    // Where the price was heading, the candles leave room.
    side: outcome.fills.exit > outcome.fills.entry ? "above" : "below",
  };
  return [issue, exit];
}
