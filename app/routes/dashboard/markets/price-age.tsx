import type { ReactElement } from "react";
import { SOURCE_NAMES } from "~/copy/markets";
import type { Quote } from "~/services/markets/quotes.server";
import { useLastTrade } from "~/ui/live/live-prices";
import { TradeAge } from "~/ui/live/trade-age";
import { DataAge } from "./data-age";

/** Ticks do not make up for late candles, on which every other figure rests. */
export function PriceAge({ market }: { market: Quote }): ReactElement {
  const trade = useLastTrade(market);
  return trade && !market.isStale ? <TradeAge trade={trade} /> : <DataAge {...market} />;
}

export function PriceSource({ market }: { market: Quote }): ReactElement {
  const trade = useLastTrade(market);
  return <p className="text-faint">{SOURCE_NAMES[trade?.source ?? market.source]}</p>;
}
