import { useLoaderData } from "@remix-run/react";
import { SearchX } from "lucide-react";
import type { ReactElement } from "react";
import { plural } from "~/copy/format";
import { describeListConversion } from "~/copy/markets";
import { loaderFor } from "~/http/loader.server";
import { browseMarkets } from "~/services/markets/browse.server";
import { ButtonLink } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { TextLink } from "~/ui/text-link";
import { OutageNotice } from "../outage-notice";
import { SourceBanner } from "../source-banner";
import { watchAction } from "../watch-action.server";
import { MarketTable } from "./market-table";
import { NoMarkets } from "./no-markets";
import { SearchForm } from "./search-form";

export const meta = pageMeta({ title: "Marchés", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx, query }) => ({
  ...(await browseMarkets.fromText(ctx, query)),
  currency: ctx.actor.preferences.currency,
}));

export const action = watchAction;

export default function MarketsPage(): ReactElement {
  const { items, paging, view, total, sources, outages, currency } = useLoaderData<typeof loader>();
  if (total === 0) {
    return (
      <>
        <PageHeader title="Marchés" />
        <OutageNotice outages={outages} />
        <NoMarkets />
      </>
    );
  }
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

function NoMatch(): ReactElement {
  return (
    <EmptyState
      icon={SearchX}
      title="Aucun marché ne correspond"
      action={
        <ButtonLink to="/dashboard/markets" variant="secondary">
          Voir tous les marchés
        </ButtonLink>
      }
    >
      Cherchez un nom, comme Bitcoin, ou un symbole, comme BTC.
    </EmptyState>
  );
}
