import {
  type AutoscaleInfoProvider,
  CandlestickSeries,
  createSeriesMarkers,
  createTextWatermark,
  HistogramSeries,
  type IChartApi,
  type LineData,
  LineSeries,
  LineStyle,
  type PriceFormat,
  type SeriesMarker,
  type Time,
} from "lightweight-charts";
import { formatNumber } from "~/copy/format";
import { toCandles } from "~/domain/candles/series";
import type { ChartContent, ChartLine, ChartMarker, ChartPoint } from "../chart-content";
import { axisDecimals, type Oscillator } from "../oscillators";
import type { Slot } from "../slots";
import { backdrop } from "./backdrop";
import { type Palette, toTime } from "./theme";

type Canvas = { chart: IChartApi; color: Palette };

const UNLABELLED = { priceLineVisible: false, lastValueVisible: false };

export function drawPrices({ chart, color }: Canvas, content: ChartContent, slots: Slot[]): void {
  const [up, down] = [color("gain"), color("loss")];
  const priceFormat = frenchFormat(axisDecimals(content.series));
  const candles = chart.addSeries(CandlestickSeries, {
    upColor: up,
    wickUpColor: up,
    downColor: down,
    wickDownColor: down,
    borderVisible: false,
    priceFormat,
  });
  candles.setData(slots.map(({ timeMs, candle }) => ({ time: toTime(timeMs), ...candle })));
  candles.priceScale().applyOptions({ scaleMargins: { top: 0.08, bottom: 0.2 } });
  candles.attachPrimitive(backdrop({ chart, candles, zones: content.zones, slots, color }));

  const markers = content.markers.toSorted((a, b) => a.timeMs - b.timeMs);
  createSeriesMarkers(
    candles,
    markers.map((marker) => toMarker(marker, color)),
  );
  for (const line of content.lines) {
    // As in the SVG, the candles set the scale, unless a line asks to stay in view.
    const scaling = line.inScale
      ? { lastValueVisible: true }
      : { autoscaleInfoProvider: () => null };
    const options = { ...lineOptions(line, color), priceFormat, ...scaling };
    chart.addSeries(LineSeries, options).setData(toData(line.points));
  }
}

export function drawVolume({ chart, color }: Canvas, { series }: ChartContent): void {
  const [up, down] = [color("gain", 0.3), color("loss", 0.3)];
  const bars = chart.addSeries(HistogramSeries, { ...UNLABELLED, priceScaleId: "volume" });
  bars.priceScale().applyOptions({ scaleMargins: { top: 0.85, bottom: 0 } });
  bars.setData(
    toCandles(series).map(({ openTimeMs, open, close, volume }) => ({
      time: toTime(openTimeMs),
      value: volume,
      color: close >= open ? up : down,
    })),
  );
}

export function drawOscillator({ chart, color }: Canvas, oscillator: Oscillator): void {
  const { title, lines, bars, guides, decimals } = oscillator;
  const pane = chart.addPane();
  const priceFormat = frenchFormat(decimals);
  pane
    .addSeries(HistogramSeries, { ...UNLABELLED, priceFormat, color: color("muted", 0.4) })
    .setData(toData(bars));
  for (const [index, line] of lines.entries()) {
    const options = { ...lineOptions(line, color), priceFormat, lastValueVisible: index === 0 };
    const drawn = pane.addSeries(LineSeries, {
      ...options,
      autoscaleInfoProvider: including(guides),
    });
    drawn.setData(toData(line.points));
    for (const price of index === 0 ? guides : []) {
      drawn.createPriceLine({ price, color: color("faint", 0.6), axisLabelVisible: false });
    }
  }
  pane.priceScale("right").applyOptions({ scaleMargins: { top: 0.2, bottom: 0.1 } });
  const { fontFamily, fontSize } = chart.options().layout;
  const heading = { text: `  ${title}`, color: color("faint"), fontFamily, fontSize };
  createTextWatermark(pane, { horzAlign: "left", vertAlign: "top", lines: [heading] });
}

/** Widens a series' own range to these values. */
function including(values: number[]): AutoscaleInfoProvider {
  return (own) => {
    const all = [...values, ...Object.values<number>({ ...own()?.priceRange })];
    return { priceRange: { minValue: Math.min(...all), maxValue: Math.max(...all) } };
  };
}

function lineOptions({ tone, dashed }: ChartLine, color: Palette): object {
  const lineStyle = dashed ? LineStyle.Dashed : LineStyle.Solid;
  return {
    ...UNLABELLED,
    color: color(tone),
    lineWidth: 1,
    lineStyle,
    crosshairMarkerVisible: false,
  };
}

function toMarker({ timeMs, label, tone, side }: ChartMarker, color: Palette): SeriesMarker<Time> {
  const look =
    side === "above"
      ? ({ position: "aboveBar", shape: "arrowDown" } as const)
      : ({ position: "belowBar", shape: "arrowUp" } as const);
  return { time: toTime(timeMs), text: label, color: color(tone), size: 0.6, ...look };
}

function toData(points: ChartPoint[]): LineData[] {
  return points.map(({ timeMs, value }) => ({ time: toTime(timeMs), value }));
}

function frenchFormat(decimals: number): PriceFormat {
  const formatter = (value: number): string => formatNumber(value, { decimals });
  return { type: "custom", formatter, minMove: 1 / 10 ** decimals, base: 10 ** decimals };
}
