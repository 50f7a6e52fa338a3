import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { formatNumber, formatPrice } from "~/copy/format";
import { SOURCE_NAMES, TIMEFRAME_NAMES } from "~/copy/markets";
import { isUnusual } from "~/domain/intel/market-board";
import type { Tracker } from "~/services/intel/read-tracker.server";
import { Change } from "~/ui/change";
import { DataAge } from "../markets/data-age";
import { PriceAge } from "../markets/price-age";
import { usePrice } from "../markets/use-price";

export type RowProps = { market: Tracker["board"]["watched"][number] };

export function PriceRow({ market }: RowProps): ReactElement {
  const { price, trade } = usePrice(market);
  return (
    <MarketLink market={market} figure={formatPrice(price, market.quote)}>
      {SOURCE_NAMES[trade?.source ?? market.source]} · <PriceAge market={market} />
    </MarketLink>
  );
}

export function VolumeRow({ market }: RowProps): ReactElement {
  const figure = (
    <span className={isUnusual(market) ? "font-medium text-accent" : "text-muted"}>
      × {formatNumber(market.volumeRatio, { decimals: 1 })} sur {TIMEFRAME_NAMES[market.timeframe]}
    </span>
  );
  return (
    <MarketLink market={market} figure={figure}>
      {SOURCE_NAMES[market.source]} · <DataAge {...market} />
    </MarketLink>
  );
}

/** Its children say where the figure comes from, and when. */
function MarketLink(props: RowProps & { figure: ReactNode; children: ReactNode }): ReactElement {
  const { symbol, base, name, changes } = props.market;
  return (
    <Link
      to={`/dashboard/markets/${symbol}`}
      className="grid grid-cols-[1fr_auto] gap-x-3 px-4 py-2 text-sm hover:bg-raised/50 focus-visible:-outline-offset-2 sm:px-5"
    >
      <span className="truncate font-medium">
        {base} {name !== base && <span className="font-normal text-muted">{name}</span>}
      </span>
      <span className="text-right tabular-nums">{props.figure}</span>
      <span className="truncate text-faint text-xs">{props.children}</span>
      <Change fraction={changes["24h"]} className="text-right text-xs" />
    </Link>
  );
}
