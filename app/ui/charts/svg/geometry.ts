import type { Candle } from "~/domain/candles/series";
import type { ChartPoint } from "../chart-content";
import type { Slot } from "../slots";

/** A pane is drawn in a square of this side, then stretched to any size. */
export const SIDE = 1000;

export type TimeScale = {
  visible: Slot[];
  slotWidth: number;
  /** The middle of a slot; negative before the view, and undefined off the candles. */
  x(timeMs: number): number | undefined;
};

export type ValueScale = { low: number; high: number; y(value: number): number };

export function timeScale(slots: Slot[], count: number): TimeScale {
  const slotWidth = SIDE / (count + 2);
  const start = slots.length - count;
  const positions = new Map(slots.map(({ timeMs }, i) => [timeMs, (i - start + 0.5) * slotWidth]));
  return { visible: slots.slice(-count), slotWidth, x: (timeMs) => positions.get(timeMs) };
}

/** Fits the values between two margins, which are shares of the pane. */
export function valueScale(values: number[], top: number, bottom: number): ValueScale {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const slack = least === most ? Math.abs(most) / 100 || 1 : 0;
  const [low, high] = [least - slack, most + slack];
  const y = (value: number): number =>
    round(SIDE * (top + ((high - value) / (high - low)) * (1 - top - bottom)));
  return { low, high, y };
}

/** Multiples of 1, 2 or 5 times a power of ten, about `count` of them. */
export function roundTicks({ low, high }: ValueScale, count: number): number[] {
  const rough = (high - low) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, i) => (first + i) * step);
}

export function inView<Point extends { timeMs: number }>(
  points: readonly Point[],
  time: TimeScale,
): Point[] {
  return points.filter(({ timeMs }) => (time.x(timeMs) ?? -1) >= 0);
}

/** Starts one point before the view, so that the line enters from its edge. */
export function linePath(points: ChartPoint[], time: TimeScale, { y }: ValueScale): string {
  const placed = points.filter(({ timeMs }) => time.x(timeMs) !== undefined);
  const shown = placed.slice(-inView(placed, time).length - 1);
  const steps = shown.map(({ timeMs, value }) => `${round(time.x(timeMs) ?? 0)} ${y(value)}`);
  return steps.length > 1 ? `M${steps.join("L")}` : "";
}

export function barsPath(points: ChartPoint[], time: TimeScale, { y }: ValueScale): string {
  return points.map(({ timeMs, value }) => box(timeMs, y(0), y(value), time)).join("");
}

export function candlesPath(candles: Candle[], time: TimeScale, { y }: ValueScale): string {
  const shapes = candles.map(({ openTimeMs, open, high, low, close }) => {
    const wick = `M${round(time.x(openTimeMs) ?? 0)} ${y(high)}V${y(low)}`;
    return wick + box(openTimeMs, y(open), y(close), time);
  });
  return shapes.join("");
}

/** A coordinate for what must not be stretched, such as text. */
export function percent(coordinate: number): string {
  return `${round((coordinate / SIDE) * 100)}%`;
}

function box(timeMs: number, fromY: number, toY: number, { x, slotWidth }: TimeScale): string {
  const width = slotWidth * 0.56;
  return `M${round((x(timeMs) ?? 0) - width / 2)} ${fromY}h${round(width)}V${toY}h${-round(width)}z`;
}

function round(coordinate: number): number {
  return Math.round(coordinate * 10) / 10;
}
