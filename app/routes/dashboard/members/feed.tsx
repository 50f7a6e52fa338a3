import { useLoaderData } from "@remix-run/react";
import { Lightbulb, MessagesSquare, Plus } from "lucide-react";
import type { ReactElement } from "react";
import { loaderFor } from "~/http/loader.server";
import { listIdeas } from "~/services/community/read-ideas.server";
import { ButtonLink, buttonClass } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { MembersHeader } from "./header";
import { IdeaList } from "./idea-list";

export const meta = pageMeta({ title: "Membres", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx, query }) => ({
  ...(await listIdeas.fromText(ctx, query)),
  ...ctx.settings.community,
}));

export default function FeedPage(): ReactElement {
  const { items, discordInvite, ...paging } = useLoaderData<typeof loader>();
  const actions = (
    <>
      {discordInvite && (
        <a href={discordInvite} rel="noreferrer" className={buttonClass({ variant: "secondary" })}>
          <MessagesSquare />
          <span lang="en">Join Discord</span>
        </a>
      )}
      <ButtonLink to="new">
        <Plus />
        Publier une idée
      </ButtonLink>
    </>
  );
  return (
    <>
      <MembersHeader current="ideas" actions={actions} />
      {!discordInvite && (
        <p className="text-faint text-sm">Aucun serveur Discord n'est ouvert pour le moment.</p>
      )}
      <Card>
        {items.length === 0 && (
          <EmptyState icon={Lightbulb} title="Aucune idée pour le moment">
            Choisissez un pseudonyme, puis publiez la première&nbsp;: un sens, un stop, un objectif
            et vos raisons.
          </EmptyState>
        )}
        <IdeaList ideas={items} />
        <PageLinks {...paging} />
      </Card>
    </>
  );
}
