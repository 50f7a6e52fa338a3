import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatCompact, formatPrice, UNKNOWN } from "~/copy/format";
import { TREND_LABELS } from "~/copy/reading";
import type { Quote } from "~/services/markets/quotes.server";
import { Badge } from "~/ui/badge";
import { Change } from "~/ui/change";
import { Sparkline } from "~/ui/charts/sparkline";
import { Cell, HeaderCell, Row, Table, TableHead } from "~/ui/table";
import { PriceAge, PriceSource } from "../price-age";
import { usePrice } from "../use-price";
import { WatchButton } from "../watch-button";
import { type ListView, SortHeader } from "./sort-header";

const TREND_TONES = { up: "gain", down: "loss", neutral: "neutral" } as const;

/** Columns leave as the card narrows; what a phone must still show moves into the first two. */
const FROM = {
  small: "@max-2xl:hidden",
  medium: "@max-3xl:hidden",
  large: "@max-4xl:hidden",
  widest: "@max-5xl:hidden",
};

export function MarketTable({ markets, view }: { markets: Quote[]; view: ListView }): ReactElement {
  return (
    <Table label="Marchés">
      <TableHead>
        <SortHeader by="name" view={view}>
          Marché
        </SortHeader>
        <SortHeader by="price" view={view}>
          Prix
        </SortHeader>
        <SortHeader by="24h" view={view} className={FROM.small}>
          24 h
        </SortHeader>
        <SortHeader by="7d" view={view} className={FROM.widest}>
          7 j
        </SortHeader>
        <SortHeader by="30d" view={view} className={FROM.widest}>
          30 j
        </SortHeader>
        <SortHeader by="turnover" view={view} className={FROM.large}>
          Volume 24 h
        </SortHeader>
        <HeaderCell className={FROM.medium}>Courbe 30 j</HeaderCell>
        <HeaderCell className={FROM.small}>Tendance</HeaderCell>
        <HeaderCell numeric className={FROM.small}>
          Données
        </HeaderCell>
      </TableHead>
      <tbody>
        {markets.map((market) => (
          <MarketRow key={market.symbol} market={market} />
        ))}
      </tbody>
    </Table>
  );
}

function MarketRow({ market }: { market: Quote }): ReactElement {
  const { changes, trend } = market;
  return (
    <Row>
      <Cell>
        <Identity market={market} />
      </Cell>
      <Cell numeric>
        <Price market={market} />
      </Cell>
      <Cell numeric className={FROM.small}>
        <Change fraction={changes["24h"]} />
      </Cell>
      <Cell numeric className={FROM.widest}>
        <Change fraction={changes["7d"]} decimals={1} />
      </Cell>
      <Cell numeric className={FROM.widest}>
        <Change fraction={changes["30d"]} decimals={1} />
      </Cell>
      <Cell numeric className={`${FROM.large} text-muted`}>
        {formatCompact(market.turnover24h)}
      </Cell>
      <Cell className={FROM.medium}>
        <Sparkline values={market.sparkline} />
      </Cell>
      <Cell className={FROM.small}>
        {trend ? <Badge tone={TREND_TONES[trend]}>{TREND_LABELS[trend]}</Badge> : UNKNOWN}
      </Cell>
      <Cell numeric className={`${FROM.small} text-muted text-xs`}>
        <PriceAge market={market} />
        <PriceSource market={market} />
      </Cell>
    </Row>
  );
}

function Identity({ market }: { market: Quote }): ReactElement {
  const { symbol, base, quote, name, trend } = market;
  return (
    <div className="-ml-2.5 flex items-center gap-1">
      <WatchButton {...market} />
      <Link to={`/dashboard/markets/${symbol}`} className="group min-w-0 flex-1 rounded-sm">
        <span className="font-medium group-hover:text-accent">{base}</span>
        <span className="text-faint">-{quote}</span>
        <span className="block max-w-32 truncate text-faint text-xs">
          {trend && <span className="@2xl:hidden text-muted">{TREND_LABELS[trend]} · </span>}
          {name}
        </span>
        <span className="block @2xl:hidden text-faint text-xs">
          <PriceAge market={market} />
        </span>
      </Link>
    </div>
  );
}

function Price({ market }: { market: Quote }): ReactElement {
  const { conversion, changes } = market;
  const { price, converted, isConverted } = usePrice(market);
  return (
    <>
      <p className="font-medium">{formatPrice(price)}</p>
      {isConverted && (
        <p className="text-faint text-xs">
          {converted === null
            ? `inconnu en ${conversion.currency}`
            : formatPrice(converted, conversion.currency)}
        </p>
      )}
      <Change fraction={changes["24h"]} className="block @2xl:hidden text-xs" />
    </>
  );
}
