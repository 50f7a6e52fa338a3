import { useLoaderData } from "@remix-run/react";
import { NotebookPen, Wallet } from "lucide-react";
import type { ReactElement } from "react";
import { ACCESS } from "~/copy/access";
import { PORTFOLIOS } from "~/copy/ledger/portfolios";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { setPortfolioCurrency } from "~/services/portfolio/manage.server";
import { type PortfolioView, readPortfolio } from "~/services/portfolio/read.server";
import { ButtonLink } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { AddLinks } from "../ledger/add-links";
import { CurrencyButton } from "../ledger/currency-button";
import { pathOf } from "../ledger/paths";
import { PortfolioSwitch } from "../ledger/portfolio-switch";
import { AccountsCard } from "./accounts-card";
import { AllocationCard } from "./allocation-card";
import { AttentionCard } from "./attention-card";
import { HistoryCard } from "./history-card";
import { HoldingsCard } from "./holdings-card";
import { PricesBanner } from "./prices-banner";
import { RealisedCard } from "./realised-card";
import { TotalStats } from "./total-stats";

export { clientAction } from "~/ui/forms/client-action";

export const meta = pageMeta({ title: "Portfolio", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query: { portfolio, period } }) =>
  readPortfolio.fromText(ctx, { portfolio, period }),
);

export const action = actionFor("member", {
  "set-currency": (args) =>
    backWithToast(args, args.submit(setPortfolioCurrency), PORTFOLIOS.currencyChanged),
});

export default function PortfolioPage(): ReactElement {
  const view = useLoaderData<typeof loader>();
  const { portfolio, accounts, canWrite } = view;
  return (
    <>
      <PageHeader
        title="Portfolio"
        description={`${portfolio.name}, en ${portfolio.currency}.`}
        actions={
          <>
            <CurrencyButton portfolio={portfolio} />
            <ButtonLink to={pathOf("entries", portfolio.id)} size="sm">
              <NotebookPen />
              Opérations
            </ButtonLink>
          </>
        }
      />
      <PortfolioSwitch {...view} page="overview" />
      {accounts.length > 0 ? (
        <Overview {...view} />
      ) : (
        <Card>
          <EmptyState
            icon={Wallet}
            title="Ce portefeuille est vide"
            action={canWrite && <AddLinks portfolioId={portfolio.id} />}
          >
            {canWrite
              ? "Importez l'historique d'une plateforme, ou saisissez un achat : valeur, prix de revient et gains en découlent."
              : ACCESS.needsPlan("books")}
          </EmptyState>
        </Card>
      )}
    </>
  );
}

function Overview(view: PortfolioView): ReactElement {
  return (
    <>
      <PricesBanner {...view} />
      <TotalStats {...view} />
      <AttentionCard {...view} />
      <HistoryCard {...view} />
      <HoldingsCard {...view} />
      <div className="grid items-start gap-6 lg:grid-cols-2">
        <div className="min-w-0 space-y-6 empty:hidden">
          <AllocationCard {...view} />
          <RealisedCard {...view} />
        </div>
        <AccountsCard {...view} />
      </div>
    </>
  );
}
