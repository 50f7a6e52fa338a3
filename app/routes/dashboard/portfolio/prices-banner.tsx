import type { ReactElement } from "react";
import { formatDate } from "~/copy/format";
import type { PortfolioView } from "~/services/portfolio/read.server";
import { Notice } from "~/ui/notice";
import { CurrencyButton } from "../ledger/currency-button";
import { SourceBanner } from "../markets/source-banner";

export function PricesBanner(view: PortfolioView): ReactElement {
  const { isSimulated, holdings, oldRateMs, attention, portfolio } = view;
  return (
    <>
      {isSimulated ? (
        <Notice tone="warning">
          <strong className="font-medium">Marché simulé.</strong> Les prix qui valorisent vos avoirs
          sont inventés : aucun gain n'est affiché. Un prix de revient qui dépendrait d'un cours ou
          d'un taux de change simulé reste inconnu.
        </Notice>
      ) : (
        <SourceBanner sources={holdings.flatMap(({ price }) => price?.source ?? [])} />
      )}
      {oldRateMs !== null && (
        <Notice>
          Euros et dollars sont convertis au dernier taux connu, celui du{" "}
          {formatDate(oldRateMs, "UTC")}.
        </Notice>
      )}
      {attention.lacksEuroRates && (
        <Notice title="Vos opérations en euros n'ont pas de prix de revient en dollars">
          Le taux de change réel de leur date manque. En euros, il n'en faut aucun.
          <div className="mt-3">
            <CurrencyButton portfolio={portfolio} />
          </div>
        </Notice>
      )}
    </>
  );
}
