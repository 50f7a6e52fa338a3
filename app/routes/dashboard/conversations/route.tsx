import { useLoaderData } from "@remix-run/react";
import { MessagesSquare, SearchX } from "lucide-react";
import type { ReactElement } from "react";
import { CONVERSATIONS } from "~/copy/conversations";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import {
  deleteAllConversations,
  deleteConversation,
  renameConversation,
} from "~/services/conversations/change.server";
import { searchConversations } from "~/services/conversations/search.server";
import { ButtonLink } from "~/ui/button";
import { Card } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { Confirm } from "~/ui/forms/confirm";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { AGENT_PATH, HISTORY_PATH } from "../agent/paths";
import { ConversationRow } from "./conversation-row";

export { clientAction } from "~/ui/forms/client-action";

export const meta = pageMeta({ title: "Historique des conversations", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) =>
  searchConversations.fromText(ctx, query),
);

export const action = actionFor("member", {
  "rename-conversation": (args) =>
    backWithToast(args, args.submit(renameConversation), CONVERSATIONS.renamed),
  "delete-conversation": (args) =>
    backWithToast(args, args.submit(deleteConversation), CONVERSATIONS.deleted),
  async "delete-conversations"({ submit, cookies }) {
    await submit(deleteAllConversations);
    return redirectWithToast(cookies, HISTORY_PATH, CONVERSATIONS.allDeleted);
  },
});

export default function ConversationHistoryPage(): ReactElement {
  const { search, items, page, hasNext } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Historique des conversations"
        description="Chaque réponse garde ses sources, et montre ce que le prix a fait depuis."
        back={{ to: AGENT_PATH, label: "Agent IA" }}
        actions={<SearchForm label="Titre, question ou réponse" search={search} />}
      />
      <Card>
        {items.length === 0 && (search || page > 1 ? <NoMatch /> : <NoConversation />)}
        <ul className="divide-y">
          {items.map((conversation) => (
            <ConversationRow key={conversation.id} {...conversation} />
          ))}
        </ul>
        <PageLinks page={page} hasNext={hasNext} />
      </Card>
      {items.length > 0 && !search && (
        <Confirm label="Supprimer tout l'historique" name="delete-conversations">
          Toutes vos conversations et leurs sources seront effacées, sans retour.
        </Confirm>
      )}
    </>
  );
}

function NoConversation(): ReactElement {
  return (
    <EmptyState
      icon={MessagesSquare}
      title="Aucune conversation"
      action={<ButtonLink to={AGENT_PATH}>Poser une question</ButtonLink>}
    >
      Vos questions à l'agent et ses réponses seront gardées ici.
    </EmptyState>
  );
}

function NoMatch(): ReactElement {
  return (
    <EmptyState
      icon={SearchX}
      title="Aucune conversation ne correspond"
      action={
        <ButtonLink to={HISTORY_PATH} variant="secondary">
          Voir tout l'historique
        </ButtonLink>
      }
    >
      Essayez avec moins de mots. Les accents et les majuscules ne comptent pas.
    </EmptyState>
  );
}
