import { useSearchParams } from "@remix-run/react";
import { ChartCandlestick } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { TIMEFRAME_NAMES } from "~/copy/markets";
import { fromPlainColumns } from "~/domain/candles/series";
import { TIMEFRAMES, type Timeframe } from "~/domain/candles/timeframe";
import { Card } from "~/ui/card";
import { CandleChart } from "~/ui/charts/candle-chart";
import { EmptyState } from "~/ui/empty-state";
import { Tabs } from "~/ui/tabs";
import { useTimeZone } from "../../../root-data";
import { patternMarker } from "../../patterns/drawings";
import { crossingMarkers, levelZones, OVERLAYS } from "./drawings";
import type { StudyData } from "./study-data";

type ChartCardProps = { symbol: string; timeframe: Timeframe; study: StudyData | null };

export function ChartCard({ symbol, timeframe, study }: ChartCardProps): ReactElement {
  const [query] = useSearchParams();
  const overlay = OVERLAYS.find(({ id }) => id === query.get("overlay")) ?? OVERLAYS[0];
  const addressWith = (change: Record<string, string>): string =>
    `?${new URLSearchParams({ ...Object.fromEntries(query), ...change })}`;

  const timeframeTabs = TIMEFRAMES.map((id) => ({
    to: addressWith({ timeframe: id }),
    label: TIMEFRAME_NAMES[id],
    current: id === timeframe,
  }));
  const overlayTabs = OVERLAYS.map(({ id, label }) => ({
    to: addressWith({ overlay: id }),
    label,
    current: id === overlay.id,
  }));
  return (
    <Card>
      <div className="flex flex-wrap justify-between gap-2 border-b px-4 py-3 sm:px-5">
        <Tabs label="Unité de temps" tabs={timeframeTabs} className="max-sm:w-full" />
        {study && <Tabs label="Tracés" tabs={overlayTabs} className="max-sm:w-full" />}
      </div>
      {study ? (
        <StudyChart symbol={symbol} study={study} overlay={overlay} />
      ) : (
        <NoCandles timeframe={timeframe} />
      )}
    </Card>
  );
}

type StudyChartProps = { symbol: string; study: StudyData; overlay: (typeof OVERLAYS)[number] };

function StudyChart({ symbol, study, overlay }: StudyChartProps): ReactElement {
  const timeZone = useTimeZone();
  const { analysis, columns, patterns } = study;
  const content = useMemo(() => {
    const series = fromPlainColumns(analysis.timeframe, columns);
    const zones = overlay.isAnnotated ? levelZones(analysis) : [];
    const markers = overlay.isAnnotated
      ? [...crossingMarkers(series, analysis), ...patterns.map(patternMarker)]
      : [];
    return { series, timeZone, lines: overlay.lines(series), zones, markers };
  }, [analysis, columns, patterns, overlay, timeZone]);
  const label = `Bougies de ${TIMEFRAME_NAMES[analysis.timeframe]} de ${symbol}, avec volume, RSI et MACD. La lecture et les tableaux qui suivent en donnent les chiffres.`;
  return <CandleChart content={content} label={label} />;
}

function NoCandles({ timeframe }: { timeframe: Timeframe }): ReactElement {
  return (
    <EmptyState icon={ChartCandlestick} title={`Aucune bougie de ${TIMEFRAME_NAMES[timeframe]}`}>
      L'historique de ce marché n'en contient pas. Choisissez une autre unité de temps.
    </EmptyState>
  );
}
