import { Link, useLoaderData } from "@remix-run/react";
import { SearchX } from "lucide-react";
import type { ReactElement } from "react";
import { HELP_ARTICLES } from "~/content/help/articles";
import { plural } from "~/copy/format";
import { searchArticles } from "~/domain/support/help";
import { loaderFor } from "~/http/loader.server";
import { searchField } from "~/services/search.server";
import { readSupportTerms } from "~/services/support/read-tickets.server";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { SupportHeader, WriteLink } from "./header";

export const meta = pageMeta({ title: "Support", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx, query }) => {
  const search = searchField.parse(query.search);
  const found = searchArticles(HELP_ARTICLES, search);
  const articles = found.map(({ slug, title, topic }) => ({ slug, title, topic }));
  return { search, articles, terms: await readSupportTerms(ctx, {}) };
});

type Entry = { slug: string; title: string; topic: string };

export default function HelpPage(): ReactElement {
  const { search, articles, terms } = useLoaderData<typeof loader>();
  const topics = [...new Set(articles.map(({ topic }) => topic))];
  return (
    <>
      <SupportHeader current="help" terms={terms} />
      <div className="flex flex-wrap justify-between gap-3">
        <SearchForm label="Chercher dans l'aide" search={search} />
        <WriteLink />
      </div>
      {search ? (
        <ArticleList
          title={`Résultats : ${plural(articles.length, "article")}`}
          entries={articles}
        />
      ) : (
        <div className="grid gap-6 lg:grid-cols-2">
          {topics.map((topic) => (
            <ArticleList
              key={topic}
              title={topic}
              entries={articles.filter((each) => each.topic === topic)}
            />
          ))}
        </div>
      )}
    </>
  );
}

function ArticleList({ title, entries }: { title: string; entries: Entry[] }): ReactElement {
  return (
    <Card>
      <CardHeader title={title} />
      {entries.length === 0 ? (
        <EmptyState icon={SearchX} title="Aucun article ne correspond">
          Essayez d'autres mots, ou posez votre question au support.
        </EmptyState>
      ) : (
        <ul className="py-2 text-sm">
          {entries.map((entry) => (
            <li key={entry.slug}>
              <Link
                to={`/dashboard/support/articles/${entry.slug}`}
                className="block px-4 py-2 hover:text-accent sm:px-5"
              >
                {entry.title}
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
