import { useLoaderData } from "@remix-run/react";
import { ChartCandlestick, SearchX } from "lucide-react";
import type { ReactElement } from "react";
import { plural } from "~/copy/format";
import { describeListConversion } from "~/copy/markets";
import type { Outage } from "~/domain/markets/providers";
import { loaderFor } from "~/http/loader.server";
import { browseMarkets } from "~/services/markets/browse.server";
import { ButtonLink } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { TextLink } from "~/ui/text-link";
import { MarketTable } from "./markets/list/market-table";
import { SearchForm } from "./markets/list/search-form";
import { OutageNotice } from "./markets/outage-notice";
import { SourceBanner } from "./markets/source-banner";
import { watchAction } from "./markets/watch-action.server";

export const meta = pageMeta({ title: "Dashboard", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx, query }) => ({
  ...(await browseMarkets.fromText(ctx, query)),
  currency: ctx.actor.preferences.currency,
}));

export const action = watchAction;

export default function DashboardHome(): ReactElement {
  const { items, paging, view, total, sources, outages, currency } = useLoaderData<typeof loader>();
  if (total === 0) return <NoMarkets outages={outages} />;
  return (
    <>
      <PageHeader
        title="Marchés"
        description={`${plural(total, "marché")}, vos favoris en tête. La tendance est lue en journalier.`}
        actions={<SearchForm {...view} />}
      />
      <SourceBanner sources={sources} />
      <OutageNotice outages={outages} />
      <Card className="@container">
        {items.length > 0 ? <MarketTable markets={items} view={view} /> : <NoMatch />}
        <PageLinks {...paging} />
      </Card>
      <p className="text-faint text-xs/5">
        {describeListConversion(currency, sources)}{" "}
        <TextLink to="/dashboard/settings">Changer de devise</TextLink>
      </p>
    </>
  );
}

function NoMarkets({ outages }: { outages: Outage[] }): ReactElement {
  return (
    <>
      <PageHeader title="Marchés" />
      <OutageNotice outages={outages} />
      <Card>
        <EmptyState
          icon={ChartCandlestick}
          title="Aucun marché pour l'instant"
          action={
            <ButtonLink to="/dashboard/settings" variant="secondary">
              Régler mes préférences
            </ButtonLink>
          }
        >
          Les marchés apparaîtront ici dès que des cours auront été chargés. En attendant,
          choisissez votre devise et votre risque.
        </EmptyState>
      </Card>
    </>
  );
}

function NoMatch(): ReactElement {
  return (
    <EmptyState
      icon={SearchX}
      title="Aucun marché ne correspond"
      action={
        <ButtonLink to="/dashboard" variant="secondary">
          Voir tous les marchés
        </ButtonLink>
      }
    >
      Cherchez un nom, comme Bitcoin, ou un symbole, comme BTC.
    </EmptyState>
  );
}
