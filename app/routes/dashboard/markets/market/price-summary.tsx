import type { ReactElement } from "react";
import { formatCompact, formatDateTime, formatPrice } from "~/copy/format";
import { describeConversion, SOURCE_NAMES } from "~/copy/markets";
import type { Quote } from "~/services/markets/quotes.server";
import { Change } from "~/ui/change";
import { TradeAge } from "~/ui/live/trade-age";
import { useTimeZone } from "../../../root-data";
import { DataAge } from "../data-age";
import { usePrice } from "../use-price";

export function PriceSummary({ market }: { market: Quote }): ReactElement {
  const { quote, conversion, changes, asOfMs, source } = market;
  const { price, converted, isConverted, trade } = usePrice(market);
  const timeZone = useTimeZone();
  const figures = [
    { label: "24 h", value: <Change fraction={changes["24h"]} /> },
    { label: "7 j", value: <Change fraction={changes["7d"]} decimals={1} /> },
    { label: "30 j", value: <Change fraction={changes["30d"]} decimals={1} /> },
    { label: "Volume 24 h", value: formatCompact(market.turnover24h, quote) },
  ];
  return (
    <div className="flex flex-wrap items-start justify-between gap-x-8 gap-y-4">
      <div>
        <p className="flex flex-wrap items-baseline gap-x-3 tabular-nums">
          <span className="font-semibold text-3xl tracking-tight">{formatPrice(price, quote)}</span>
          {isConverted && converted !== null && (
            <span className="text-muted">≈ {formatPrice(converted, conversion.currency)}</span>
          )}
        </p>
        <p className="mt-1.5 text-faint text-xs/5">
          {trade && (
            <span className="block">
              Dernier prix · <TradeAge trade={trade} /> · Source : {SOURCE_NAMES[trade.source]}
            </span>
          )}
          {trade ? "Variations à la clôture" : "Clôture"} du {formatDateTime(asOfMs, timeZone)} (
          {timeZone}) · <DataAge {...market} /> · Source : {SOURCE_NAMES[source]}
          {isConverted && <span className="block">{describeConversion(conversion, quote)}</span>}
        </p>
      </div>
      <dl className="flex flex-wrap justify-between gap-x-3 gap-y-2 max-sm:w-full sm:gap-x-8">
        {figures.map(({ label, value }) => (
          <div key={label}>
            <dt className="text-faint text-xs">{label}</dt>
            <dd className="mt-1 font-medium text-sm tabular-nums sm:text-base">{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
