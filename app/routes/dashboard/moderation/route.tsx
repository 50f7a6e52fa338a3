import { useLoaderData } from "@remix-run/react";
import { ShieldCheck } from "lucide-react";
import type { ReactElement } from "react";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import {
  dismissReports,
  hidePost,
  liftSuspension,
  suspendMember,
} from "~/services/community/moderation/decide.server";
import { listCases, type ModerationView } from "~/services/community/moderation/queue.server";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { Tabs } from "~/ui/tabs";
import { CaseItem } from "./case-item";

const VIEW_NAMES: Record<ModerationView, string> = {
  reports: "Signalements",
  posts: "Tous les messages",
  suspended: "Suspendus",
};

export const meta = pageMeta({ title: "Modération", isPrivate: true });

export const loader = loaderFor("moderator", ({ ctx, query }) => listCases.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("moderator", {
  "hide-post": (args) => backWithToast(args, args.submit(hidePost), "Message masqué"),
  "restore-post": (args) =>
    backWithToast(args, args.submit(hidePost, { reason: "" }), "Message rétabli"),
  dismiss: (args) => backWithToast(args, args.submit(dismissReports), "Signalement classé"),
  suspend: (args) => backWithToast(args, args.submit(suspendMember), "Membre suspendu"),
  "lift-suspension": (args) => backWithToast(args, args.submit(liftSuspension), "Suspension levée"),
});

export default function ModerationPage(): ReactElement {
  const { items, view, search, ...paging } = useLoaderData<typeof loader>();
  const tabs = Object.entries(VIEW_NAMES).map(([key, label]) => ({
    to: `?view=${key}`,
    label,
    current: key === view,
  }));
  return (
    <>
      <PageHeader
        title="Modération"
        description="L'auteur reçoit le motif de chaque sanction, et chaque décision entre dans le journal de sécurité."
      />
      <Tabs label="Modération" tabs={tabs} />
      <Card>
        <CardHeader
          title={VIEW_NAMES[view]}
          actions={<SearchForm label="Pseudonyme ou texte" search={search} hidden={{ view }} />}
        />
        {items.length === 0 && (
          <EmptyState icon={ShieldCheck} title="Rien à afficher">
            {search
              ? "Essayez un autre mot."
              : "Cette liste se remplit avec l'activité des membres."}
          </EmptyState>
        )}
        <div className="divide-y">
          {items.map((item) => (
            <CaseItem key={`${item.handle} ${item.postId}`} {...item} />
          ))}
        </div>
        <PageLinks {...paging} />
      </Card>
    </>
  );
}
