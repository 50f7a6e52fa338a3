import type {
  IChartApi,
  IPrimitivePaneRenderer,
  ISeriesApi,
  ISeriesPrimitive,
} from "lightweight-charts";
import type { ChartZone } from "../chart-content";
import type { Slot } from "../slots";
import { type Palette, toTime } from "./theme";

type Scene = {
  chart: IChartApi;
  candles: ISeriesApi<"Candlestick">;
  zones: readonly ChartZone[];
  slots: Slot[];
  color: Palette;
};

/** Zones and gaps, behind the candles: the library has no shape for either. */
export function backdrop({ chart, candles, zones, slots, color }: Scene): ISeriesPrimitive {
  const gaps = slots.filter(({ candle }) => !candle);
  const gapColor = color("muted", 0.14);
  const bands = zones.map((zone) => ({
    ...zone,
    fill: color(zone.tone, 0.08),
    edge: color(zone.tone, 0.25),
  }));

  const renderer: IPrimitivePaneRenderer = {
    draw(target) {
      target.useMediaCoordinateSpace(({ context, mediaSize: { width, height } }) => {
        const { barSpacing } = chart.timeScale().options();
        context.fillStyle = gapColor;
        context.beginPath();
        for (const { timeMs } of gaps) {
          const x = chart.timeScale().timeToCoordinate(toTime(timeMs));
          if (x !== null) context.rect(x - barSpacing / 2, 0, barSpacing, height);
        }
        context.fill();
        for (const { low, high, fill, edge } of bands) {
          const [top, bottom] = [candles.priceToCoordinate(high), candles.priceToCoordinate(low)];
          if (top === null || bottom === null) continue;
          context.fillStyle = fill;
          context.strokeStyle = edge;
          context.fillRect(0, top, width, bottom - top);
          context.strokeRect(-1, top, width + 2, bottom - top);
        }
      });
    },
  };
  const views = [{ zOrder: () => "bottom" as const, renderer: () => renderer }];
  return { paneViews: () => views };
}
