import type { ReactElement } from "react";
import { formatNumber } from "~/copy/format";
import type { Candle } from "~/domain/candles/series";
import {
  type ChartContent,
  type ChartMarker,
  type ChartZone,
  TONE_CLASSES,
} from "../chart-content";
import { axisDecimals } from "../oscillators";
import {
  barsPath,
  candlesPath,
  inView,
  percent,
  roundTicks,
  SIDE,
  type TimeScale,
  type ValueScale,
  valueScale,
} from "./geometry";
import { type AxisLabel, Lines, Pane } from "./pane";

/** The least room between two labels of the axis. */
const LABEL_HEIGHT = 45;

type Placed = { time: TimeScale; scale: ValueScale };

export function PricePane({
  content,
  time,
}: {
  content: ChartContent;
  time: TimeScale;
}): ReactElement {
  const { series, lines, zones, markers } = content;
  const candles = time.visible.flatMap(({ candle }) => candle ?? []);
  const kept = lines.flatMap(({ inScale, points }) => (inScale ? inView(points, time) : []));
  const scale = valueScale(
    [...candles.flatMap(({ low, high }) => [low, high]), ...kept.map(({ value }) => value)],
    0.08,
    0.2,
  );
  const volumeScale = valueScale([0, ...candles.map(({ volume }) => volume)], 0.85, 0);
  const sides = [
    { tone: "gain", group: candles.filter(({ open, close }) => close >= open) },
    { tone: "loss", group: candles.filter(({ open, close }) => close < open) },
  ] as const;
  const overlay = oneByPlace(inView(markers, time)).map((marker) => (
    <Marker key={`${marker.timeMs} ${marker.side}`} {...{ marker, candles, time, scale }} />
  ));

  return (
    <Pane
      time={time}
      labels={priceLabels(scale, series.close.at(-1) ?? 0, axisDecimals(series))}
      overlay={overlay}
    >
      {zones.map((zone) => (
        <Zone key={zone.low} zone={zone} scale={scale} />
      ))}
      {sides.map(({ tone, group }) => (
        <g key={tone} fill="currentColor" className={TONE_CLASSES[tone]}>
          {volumeScale.low === 0 && (
            <path d={barsPath(group.map(toVolume), time, volumeScale)} opacity={0.3} />
          )}
          <path d={candlesPath(group, time, scale)} stroke="currentColor" />
        </g>
      ))}
      <Lines lines={lines} time={time} scale={scale} />
    </Pane>
  );
}

/** Markers on the same side of a candle share an arrow, or their labels would cover each other. */
function oneByPlace(markers: ChartMarker[]): ChartMarker[] {
  const places = new Map<string, ChartMarker>();
  for (const marker of markers) {
    const place = `${marker.timeMs} ${marker.side}`;
    const label = [places.get(place)?.label, marker.label].filter(Boolean).join(", ");
    places.set(place, { ...marker, label });
  }
  return [...places.values()];
}

function toVolume({ openTimeMs, volume }: Candle): { timeMs: number; value: number } {
  return { timeMs: openTimeMs, value: volume };
}

function priceLabels(scale: ValueScale, close: number, decimals: number): AxisLabel[] {
  const label = (price: number): AxisLabel => ({
    y: scale.y(price),
    text: formatNumber(price, { decimals }),
  });
  const current = { ...label(close), isCurrent: true };
  const ticks = roundTicks(scale, 8)
    .map(label)
    .filter(({ y }) => Math.abs(y - current.y) > LABEL_HEIGHT);
  // On a price that barely moves, two ticks can read the same.
  return [...new Map([...ticks, current].map((tick) => [tick.text, tick])).values()];
}

function Zone({ zone, scale }: { zone: ChartZone; scale: ValueScale }): ReactElement {
  return (
    <path
      d={`M-9 ${scale.y(zone.high)}H${SIDE + 9}V${scale.y(zone.low)}H-9z`}
      fill="currentColor"
      fillOpacity={0.08}
      stroke="currentColor"
      strokeOpacity={0.25}
      className={TONE_CLASSES[zone.tone]}
    />
  );
}

function Marker(props: Placed & { marker: ChartMarker; candles: Candle[] }): ReactElement | null {
  const { marker, candles, time, scale } = props;
  const candle = candles.find(({ openTimeMs }) => openTimeMs === marker.timeMs);
  if (!candle) return null;
  const isAbove = marker.side === "above";
  const x = time.x(marker.timeMs) ?? 0;
  const place = { x: percent(x), y: percent(scale.y(isAbove ? candle.high : candle.low)) };
  return (
    <g fill="currentColor" className={TONE_CLASSES[marker.tone]}>
      <text {...place} dy={isAbove ? -5 : 13} textAnchor="middle" fontSize={8}>
        {isAbove ? "▼" : "▲"}
      </text>
      <text {...place} dy={isAbove ? -16 : 26} textAnchor={x > SIDE * 0.85 ? "end" : "middle"}>
        {marker.label}
      </text>
    </g>
  );
}
