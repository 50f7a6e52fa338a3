import { useLoaderData } from "@remix-run/react";
import { Shapes } from "lucide-react";
import type { ReactElement } from "react";
import { PATTERNS } from "~/copy/patterns/messages";
import { RECENT_CANDLES } from "~/domain/patterns/recent";
import { loaderFor } from "~/http/loader.server";
import { listRecentPatterns, type PatternFilters } from "~/services/patterns/list-recent.server";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SourceBanner } from "../../markets/source-banner";
import { MarketLimitNotice } from "../../plan/market-limit-notice";
import { PatternsHeader } from "../header";
import { FilterForm } from "./filter-form";
import { PatternList } from "./pattern-list";

export const meta = pageMeta({ title: "Pattern Detection", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) =>
  listRecentPatterns.fromText(ctx, query),
);

export default function RecentPatternsPage(): ReactElement {
  const { filters, isSimulated, items, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <PatternsHeader current="recent" />
      <MarketLimitNotice />
      <SourceBanner sources={isSimulated ? ["simulation"] : items.map(({ source }) => source)} />
      <Card>
        <FilterForm filters={filters} />
        {items.length > 0 ? <PatternList items={items} /> : <NoPatterns filters={filters} />}
        <PageLinks {...paging} />
      </Card>
      <p className="text-faint text-xs/5">
        Figures confirmées sur les {RECENT_CANDLES[filters.kind]} dernières bougies de chaque
        marché. {PATTERNS.warning}
      </p>
    </>
  );
}

function NoPatterns({ filters }: { filters: PatternFilters }): ReactElement {
  return (
    <EmptyState icon={Shapes} title="Aucune figure récente">
      {filters.scope === "watchlist"
        ? "Ajoutez des marchés à vos favoris depuis le Dashboard, ou élargissez les filtres."
        : "Élargissez les filtres, ou revenez après la clôture de la prochaine bougie."}
    </EmptyState>
  );
}
