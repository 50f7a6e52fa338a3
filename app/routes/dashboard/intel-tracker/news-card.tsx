import { Newspaper } from "lucide-react";
import type { ReactElement } from "react";
import type { Tracker } from "~/services/intel/read-tracker.server";
import { ButtonLink } from "~/ui/button";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { Pager } from "~/ui/pager";
import { NewsEntry } from "./news-entry";
import { NewsFilters, newsAddress } from "./news-filters";
import { explainEmpty, TopicBadges } from "./source-state";

export function NewsCard(tracker: Tracker): ReactElement {
  const { news, filter, nowMs } = tracker;
  const pageAddress = (page: number): string => newsAddress({ ...filter, page });
  return (
    <Card id="actualites" className="xl:col-span-2">
      <CardHeader
        title="Actualités"
        description="Ton et impact sont calculés par mots-clés : ce ne sont pas des prévisions."
        actions={<TopicBadges tracker={tracker} topic="news" />}
      />
      <NewsFilters {...tracker} />
      {news.items.length === 0 && <NoNews {...tracker} />}
      {news.items.map((item) => (
        <NewsEntry key={item.id} item={item} nowMs={nowMs} />
      ))}
      <Pager
        previous={news.page > 1 ? pageAddress(news.page - 1) : null}
        next={news.hasNext ? pageAddress(news.page + 1) : null}
      >
        Page {news.page}
      </Pager>
    </Card>
  );
}

function NoNews(tracker: Tracker): ReactElement {
  const { asset, only, page } = tracker.filter;
  if (!asset && !only && page === 1) {
    return (
      <EmptyState icon={Newspaper} title="Aucune actualité">
        {explainEmpty(tracker, "news", "Les flux n'ont rien publié. Revenez un peu plus tard.")}
      </EmptyState>
    );
  }
  const showAll = (
    <ButtonLink to={newsAddress({})} variant="secondary" size="sm">
      Tout afficher
    </ButtonLink>
  );
  return (
    <EmptyState icon={Newspaper} title="Aucune actualité pour ce filtre" action={showAll}>
      Choisissez un autre actif, ou retirez le filtre.
    </EmptyState>
  );
}
