import { formatNumber, plural } from "~/copy/format";
import type { Zone } from "~/domain/analysis/levels";
import { type Candle, type Series, toCandles } from "~/domain/candles/series";
import { lastCandles } from "~/domain/candles/slice";
import { ema } from "~/domain/indicators/ema";
import type { Figure } from "~/ui/drawing";

export type NamedZone = Zone & { name: string };

type Scale = (price: number) => number;
type Label = Figure["labels"][number];
type Placed = Candle & { x: number };

const CANDLES = 71;
const PITCH = 10;
const PLOT = { width: CANDLES * PITCH + PITCH, top: 44, bottom: 396 };
const SIZE = { width: PLOT.width + 70, height: 470 };
const AXIS_X = PLOT.width + 10;
const VOLUME_HEIGHT = 52;
const GRID_STEP = 1000;
const LABEL_HEIGHT = 20;
export const AVERAGE_PERIOD = 20;

/** Candles of one colour share a path, and coordinates are whole: the chart weighs about 3 KB. */
export function drawCandles(series: Series, zones: NamedZone[]): Figure {
  const candles = toCandles(lastCandles(series, CANDLES)).map((candle, index) => ({
    ...candle,
    x: xAt(index),
  }));
  const low = Math.min(...[...candles, ...zones].map((range) => range.low));
  const high = Math.max(...[...candles, ...zones].map((range) => range.high));
  const y: Scale = (price) =>
    Math.round(PLOT.bottom - ((price - low) / (high - low)) * (PLOT.bottom - PLOT.top));

  const close = series.close.at(-1) ?? low;
  const grid = gridPrices(low, high);
  const average = Array.from(ema(series.close, AVERAGE_PERIOD).subarray(-CANDLES));
  const rising = candles.filter((candle) => candle.close >= candle.open);
  const falling = candles.filter((candle) => candle.close < candle.open);
  return {
    ...SIZE,
    paths: [
      ["stroke-line", grid.map((price) => `M0 ${y(price)}h${PLOT.width}`).join("")],
      ["fill-accent/10 stroke-accent/25", zones.map((zone) => band(zone, y)).join("")],
      ["stroke-6 stroke-line [stroke-linecap:butt]", volumeBars(candles)],
      ["stroke-[1.5] stroke-series-1", `M${average.map((price, i) => `${xAt(i)} ${y(price)}`)}`],
      ["stroke-gain", strokes(rising, "high", "low", y)],
      ["stroke-loss", strokes(falling, "high", "low", y)],
      ["stroke-6 stroke-gain [stroke-linecap:butt]", strokes(rising, "close", "open", y)],
      ["stroke-6 stroke-loss [stroke-linecap:butt]", strokes(falling, "open", "close", y)],
      ["stroke-ink/40 [stroke-dasharray:1_4]", `M0 ${y(close)}h${PLOT.width}`],
      ["fill-ink", `M${AXIS_X - 6} ${y(close) - LABEL_HEIGHT / 2}h60v${LABEL_HEIGHT}h-60z`],
    ],
    labels: [
      ...grid
        .filter((price) => Math.abs(y(price) - y(close)) > LABEL_HEIGHT)
        .map((price) => priceLabel("fill-faint", price, y)),
      priceLabel("fill-canvas font-semibold", close, y),
      ...zones.map((zone) => zoneLabel(zone, close, y)),
    ],
  };
}

function xAt(index: number): number {
  return (index + 1) * PITCH;
}

function gridPrices(low: number, high: number): number[] {
  const first = Math.ceil(low / GRID_STEP);
  const length = Math.floor(high / GRID_STEP) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * GRID_STEP);
}

function band({ low, high }: Zone, y: Scale): string {
  return `M-1 ${y(high)}H${PLOT.width}V${y(low)}H-1z`;
}

function strokes(candles: Placed[], top: keyof Candle, bottom: keyof Candle, y: Scale): string {
  const height = (candle: Placed): number => Math.max(1, y(candle[bottom]) - y(candle[top]));
  return candles.map((candle) => `M${candle.x} ${y(candle[top])}v${height(candle)}`).join("");
}

function volumeBars(candles: Placed[]): string {
  const unit = VOLUME_HEIGHT / Math.max(...candles.map(({ volume }) => volume));
  return candles
    .map(({ x, volume }) => `M${x} ${SIZE.height}v-${Math.ceil(volume * unit)}`)
    .join("");
}

function priceLabel(className: string, price: number, y: Scale): Label {
  return [className, AXIS_X, y(price) + 4, formatNumber(price, { decimals: 0 })];
}

/** On the side of the zone that is away from the last candles. */
function zoneLabel(zone: NamedZone, close: number, y: Scale): Label {
  const baseline = zone.low > close ? y(zone.high) - 8 : y(zone.low) + 17;
  const text = `${zone.name} · ${plural(zone.touches, "contact")}`;
  return ["fill-accent [text-anchor:end]", PLOT.width - 8, baseline, text];
}
