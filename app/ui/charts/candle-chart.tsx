import type { ReactElement } from "react";
import type { ChartContent } from "./chart-content";
import { CandleReadout, Legend } from "./legend";
import { StaticChart } from "./svg/static-chart";
import { useCanvasChart } from "./use-canvas-chart";

export type CandleChartProps = {
  /** Needs at least one candle. Memoise it: a new object draws a new chart. */
  content: ChartContent;
  /** What the picture shows, for those who cannot see it. */
  label: string;
};

/** Candles, volume, RSI and MACD: an SVG from the server, made interactive by JavaScript. */
export function CandleChart({ content, label }: CandleChartProps): ReactElement {
  const { element, isReady, hoveredMs } = useCanvasChart(content);
  return (
    <figure>
      <CandleReadout content={content} timeMs={hoveredMs} />
      <div role="img" aria-label={label} className="relative h-120 sm:h-152">
        {!isReady && <StaticChart content={content} />}
        <div ref={element} className="absolute inset-0" />
      </div>
      <figcaption className="flex flex-wrap justify-between gap-x-6 gap-y-2 border-t px-4 py-3 text-muted text-xs sm:px-5">
        <Legend content={content} />
        {isReady && <Attribution />}
      </figcaption>
    </figure>
  );
}

/** The notice and link that the library's licence asks for. */
function Attribution(): ReactElement {
  return (
    <a href="https://www.tradingview.com/" rel="noreferrer" className="text-faint hover:underline">
      TradingView Lightweight Charts™ ©&nbsp;TradingView,&nbsp;Inc.
    </a>
  );
}
