import type { ReactElement } from "react";
import { formatCompact, formatPrice } from "~/copy/format";
import { findGaps } from "~/domain/candles/gaps";
import { candleAt, seriesLength } from "~/domain/candles/series";
import { indexAtOrAfter } from "~/domain/candles/slice";
import { classNames } from "../class-names";
import { type ChartContent, type ChartTone, TONE_CLASSES } from "./chart-content";
import { candleLabel } from "./time-labels";

type ReadoutProps = { content: ChartContent; timeMs: number | null };

/** The candle that opens at `timeMs`, or else the last one. */
export function CandleReadout({
  content: { series, timeZone },
  timeMs,
}: ReadoutProps): ReactElement {
  const index = Math.min(indexAtOrAfter(series, timeMs ?? Infinity), seriesLength(series) - 1);
  const { openTimeMs, open, high, low, close, volume } = candleAt(series, index);
  const isMissing = timeMs !== null && timeMs !== openTimeMs;
  const figures = {
    Ouv: formatPrice(open),
    Haut: formatPrice(high),
    Bas: formatPrice(low),
    Clôt: formatPrice(close),
    Vol: formatCompact(volume),
  };
  return (
    <p
      data-readout
      className="grid grid-cols-2 gap-x-3 gap-y-1 whitespace-nowrap px-4 py-2.5 text-xs tabular-nums sm:flex sm:flex-wrap sm:px-5"
    >
      <span className="font-medium">
        {candleLabel(timeMs ?? openTimeMs, series.timeframe, timeZone)}
      </span>
      {Object.entries(figures).map(([name, figure]) => (
        <span key={name} className="last:col-start-2 last:row-start-1">
          <span className="text-faint">{name}</span> {isMissing ? formatPrice(null) : figure}
        </span>
      ))}
    </p>
  );
}

export function Legend({
  content: { series, lines, zones },
}: {
  content: ChartContent;
}): ReactElement {
  const gaps =
    findGaps(series).length > 0 ? [{ label: "Bougies manquantes", tone: "muted" } as const] : [];
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-1">
      <Entries items={lines} swatch="h-0.5 bg-current" />
      <Entries items={[...zones, ...gaps]} swatch="h-2.5 border border-current/50 bg-current/15" />
    </ul>
  );
}

type EntriesProps = { items: readonly { label: string; tone: ChartTone }[]; swatch: string };

function Entries({ items, swatch }: EntriesProps): ReactElement[] {
  return Array.from(new Map(items.map(({ label, tone }) => [label, tone])), ([label, tone]) => (
    <li key={label} className="flex items-center gap-1.5">
      <span className={classNames("w-3.5 rounded-xs", swatch, TONE_CLASSES[tone])} />
      {label}
    </li>
  ));
}
