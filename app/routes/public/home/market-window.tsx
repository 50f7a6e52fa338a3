import type { ReactElement } from "react";
import type { MarketPicture } from "~/content/site/market-picture";
import { Drawing } from "~/ui/drawing";

export function MarketWindow(market: MarketPicture): ReactElement {
  return (
    <figure className="site-panel site-window grid lg:grid-cols-[1fr_23rem]">
      <figcaption className="col-span-full flex flex-wrap items-center gap-x-3 gap-y-2 sm:gap-x-4 border-b px-4 py-3.5 text-[0.8125rem] sm:px-5 sm:text-sm tabular-nums">
        <b className="font-semibold">{market.pair}</b> <span>{market.price}</span>{" "}
        <span className={market.change.startsWith("-") ? "text-loss" : "text-gain"}>
          {market.change}
        </span>{" "}
        <span className="mr-auto text-faint text-xs max-sm:hidden">{market.legend}</span>{" "}
        <span className="site-demo-label">{market.source}</span>
      </figcaption>
      {/* A narrow screen crops the oldest candles, which keeps the others legible. */}
      <Drawing
        figure={market.chart}
        preserveAspectRatio="xMaxYMid slice"
        className="h-96 w-full min-w-0 self-center sm:h-117.5 md:max-lg:h-auto"
      />
      <div className="grid content-start gap-4 p-5 text-[0.8125rem]/5 max-lg:border-t lg:border-l">
        <div>
          <p className="site-eyebrow">Lecture calculée</p>
          <p className="mt-2 font-medium text-base/6">{market.headline}</p>
        </div>
        {market.points.map(({ label, verdict, text }) => (
          <div key={label} className="border-t pt-3">
            <p className="flex justify-between font-medium">
              {label} <span className="text-accent">{verdict}</span>
            </p>
            <p className="mt-1 text-muted">{text}</p>
          </div>
        ))}
      </div>
    </figure>
  );
}
