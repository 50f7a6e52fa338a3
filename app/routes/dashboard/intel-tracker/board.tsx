import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { formatNumber, formatPrice } from "~/copy/format";
import { SOURCE_NAMES, TIMEFRAME_NAMES } from "~/copy/markets";
import { VOLUME_PERIOD } from "~/domain/analysis/volume";
import { UNUSUAL_VOLUME_RATIO } from "~/domain/intel/market-board";
import type { Tracker } from "~/services/intel/read-tracker.server";
import { Badge } from "~/ui/badge";
import { Card, CardHeader } from "~/ui/card";
import { Change } from "~/ui/change";
import { TextLink } from "~/ui/text-link";
import { DataAge } from "../markets/data-age";
import { Nothing } from "./parts";

type Listed = Tracker["board"]["watched"][number];

export function Board({ board }: Tracker): ReactElement {
  const { watched, gainers, losers, busiest } = board;
  const isCalm = busiest.length > 0 && !busiest.some(isUnusual);
  return (
    <div className="grid gap-4 md:grid-cols-2 xl:grid-cols-3">
      <Card className="md:max-xl:col-span-2">
        <CardHeader title="Vos favoris" description="Prix et variation sur 24 h" />
        <MarketList markets={watched} figure={priceOf}>
          Marquez d'une étoile les actifs à suivre dans{" "}
          <TextLink to="/dashboard">la liste des marchés</TextLink>.
        </MarketList>
      </Card>
      <Card>
        <CardHeader title="Plus forts mouvements" description="Hausses et baisses sur 24 h" />
        <MarketList markets={[...gainers, ...losers.toReversed()]} figure={priceOf}>
          Aucun marché n'a encore 24 heures de prix.
        </MarketList>
      </Card>
      <Card>
        <CardHeader
          title={<>Volumes inhabituels {isCalm && <Badge className="ml-1">Aucun</Badge>}</>}
          description={`Dernière bougie face aux ${VOLUME_PERIOD} précédentes`}
        />
        <MarketList markets={busiest} figure={volumeOf}>
          Aucun marché n'a encore assez de bougies.
        </MarketList>
      </Card>
    </div>
  );
}

function priceOf({ price, quote }: Listed): ReactNode {
  return formatPrice(price, quote);
}

function volumeOf(market: Listed): ReactNode {
  return (
    <span className={isUnusual(market) ? "font-medium text-accent" : "text-muted"}>
      × {formatNumber(market.volumeRatio, { decimals: 1 })} sur {TIMEFRAME_NAMES[market.timeframe]}
    </span>
  );
}

function isUnusual({ volumeRatio }: Listed): boolean {
  return volumeRatio !== null && volumeRatio >= UNUSUAL_VOLUME_RATIO;
}

interface MarketListProps {
  markets: Listed[];
  figure(market: Listed): ReactNode;
  /** Shown in place of an empty list. */
  children: ReactNode;
}

function MarketList({ markets, figure, children }: MarketListProps): ReactElement {
  if (markets.length === 0) return <Nothing>{children}</Nothing>;
  return (
    <ul className="max-h-80 divide-y overflow-y-auto rounded-b-xl">
      {markets.map((market) => (
        <li key={market.symbol}>
          <Link
            to={`/dashboard/markets/${market.symbol}`}
            className="grid grid-cols-[1fr_auto] gap-x-3 px-4 py-2 text-sm hover:bg-raised/50 focus-visible:-outline-offset-2 sm:px-5"
          >
            <span className="truncate font-medium">
              {market.base}{" "}
              {market.name !== market.base && (
                <span className="font-normal text-muted">{market.name}</span>
              )}
            </span>
            <span className="text-right tabular-nums">{figure(market)}</span>
            <span className="truncate text-faint text-xs">
              {SOURCE_NAMES[market.source]} · <DataAge {...market} />
            </span>
            <Change fraction={market.changes["24h"]} className="text-right text-xs" />
          </Link>
        </li>
      ))}
    </ul>
  );
}
