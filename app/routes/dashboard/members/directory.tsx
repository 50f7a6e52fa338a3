import { useLoaderData } from "@remix-run/react";
import { Users } from "lucide-react";
import type { ReactElement } from "react";
import { loaderFor } from "~/http/loader.server";
import { listMembers } from "~/services/community/directory.server";
import { ButtonLink } from "~/ui/button";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { TextLink } from "~/ui/text-link";
import { MembersHeader } from "./header";
import { RecordLine } from "./record";

export const meta = pageMeta({ title: "Annuaire", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) => listMembers.fromText(ctx, query));

export default function DirectoryPage(): ReactElement {
  const { items, search, ...paging } = useLoaderData<typeof loader>();
  const join = (
    <ButtonLink to="/dashboard/members/me" variant="secondary">
      Choisir un pseudonyme
    </ButtonLink>
  );
  return (
    <>
      <MembersHeader current="directory" />
      <Card>
        <CardHeader
          title="Annuaire"
          description="Seuls y figurent ceux qui l'ont choisi."
          actions={<SearchForm label="Début du pseudonyme" search={search} />}
        />
        {items.length === 0 && (
          <EmptyState icon={Users} title="Aucun membre trouvé" action={!search && join}>
            {search
              ? "Essayez avec moins de lettres."
              : "Personne ne s'est encore inscrit à l'annuaire."}
          </EmptyState>
        )}
        <ul className="divide-y">
          {items.map(({ handle, pseudonym, bio, record }) => (
            <li key={handle} className="space-y-1 p-4 text-sm sm:px-5">
              <TextLink to={`/dashboard/members/profiles/${handle}`}>{pseudonym}</TextLink>
              {bio && <p className="wrap-anywhere">{bio}</p>}
              <RecordLine {...record} />
            </li>
          ))}
        </ul>
        <PageLinks {...paging} />
      </Card>
    </>
  );
}
