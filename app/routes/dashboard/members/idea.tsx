import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { reportContent } from "~/services/community/protect.server";
import { type Post, readIdea } from "~/services/community/read-ideas.server";
import { replyToIdea, withdrawText } from "~/services/community/reply.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Confirm } from "~/ui/forms/confirm";
import { TextareaField } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { IdeaSummary } from "./idea-list";
import { Byline, PostText } from "./post";
import { ReportForm } from "./report-form";

export const meta = pageMeta({ title: "Idée", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query, params }) =>
  readIdea.fromText(ctx, { ...query, ...params }),
);

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async reply({ submit, params, cookies, url }) {
    await submit(replyToIdea, params);
    return redirectWithToast(cookies, url.pathname, "Réponse publiée");
  },
  report: (args) => backWithToast(args, args.submit(reportContent), "Signalement envoyé"),
  "withdraw-text": (args) => backWithToast(args, args.submit(withdrawText), "Texte retiré"),
});

export default function IdeaPage(): ReactElement {
  const { idea, replies } = useLoaderData<typeof loader>();
  return (
    <div className="max-w-4xl space-y-6">
      <PageHeader
        back={{ to: "/dashboard/members", label: "Membres" }}
        title={`L'idée de ${idea.pseudonym}`}
      />
      <Card>
        <CardBody className="space-y-3">
          <IdeaSummary {...idea} />
          <PostText post={idea} />
          <PostActions {...idea} />
        </CardBody>
      </Card>
      <Card>
        <CardHeader title="Réponses" description="Les plus récentes d'abord." />
        {!idea.hiddenFor && (
          <CardBody>
            <Form key={idea.replyCount} name="reply">
              <TextareaField name="body" label="Votre réponse" rows={3} required />
              <Submit>Répondre</Submit>
            </Form>
          </CardBody>
        )}
        {replies.items.map((reply) => (
          <article key={reply.id} className="space-y-2 border-t p-4 sm:px-5">
            <Byline {...reply} />
            <PostText post={reply} />
            <PostActions {...reply} />
          </article>
        ))}
        <PageLinks {...replies} />
      </Card>
    </div>
  );
}

function PostActions({ id, handle, body, isOwn }: Post): ReactElement | null {
  if (!body) return null;
  if (!isOwn) return <ReportForm handle={handle} postId={id} />;
  return (
    <Confirm label="Retirer mon texte" name="withdraw-text" fields={{ post_id: String(id) }}>
      Il sera effacé. Une idée garde ses niveaux et son résultat.
    </Confirm>
  );
}
