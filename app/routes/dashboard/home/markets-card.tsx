import type { ReactElement } from "react";
import { describeListConversion } from "~/copy/markets";
import type { Currency } from "~/domain/accounts/preferences";
import type { CandleSource } from "~/domain/markets/sources";
import type { Desk } from "~/services/home/read.server";
import { Card, CardHeader } from "~/ui/card";
import { TextLink } from "~/ui/text-link";
import { MarketTable } from "../markets/list/market-table";
import { NoMarkets } from "../markets/list/no-markets";
import { SearchForm } from "../markets/list/search-form";

const VIEW = { search: "", sort: "turnover", order: "desc" } as const;

type Props = Pick<Desk, "markets" | "marketCount"> & {
  sources: CandleSource[];
  currency: Currency;
};

export function MarketsCard({ markets, marketCount, sources, currency }: Props): ReactElement {
  if (marketCount === 0) return <NoMarkets />;
  return (
    <>
      <Card className="@container">
        <CardHeader
          title="Marchés"
          description="Vos favoris en tête, puis les plus échangés."
          actions={<SearchForm {...VIEW} />}
        />
        <MarketTable markets={markets} view={VIEW} />
        {marketCount > markets.length && (
          <p className="border-t p-3 text-center text-sm">
            <TextLink to="/dashboard/markets">Voir les {marketCount} marchés</TextLink>
          </p>
        )}
      </Card>
      <p className="text-faint text-xs/5">{describeListConversion(currency, sources)}</p>
    </>
  );
}
