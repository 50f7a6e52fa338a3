import { redirect } from "@remix-run/cloudflare";
import { useLoaderData } from "@remix-run/react";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { ACCESS } from "~/copy/access";
import { AGENT } from "~/copy/agent/messages";
import { actionFor, type FormArgs } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { askAgent } from "~/services/agent/ask.server";
import { confirmProposal } from "~/services/agent/confirm-proposal.server";
import { readConversation } from "~/services/agent/read-conversation.server";
import { resumeTurn } from "~/services/agent/resume-turn.server";
import { hasFeature } from "~/services/policy.server";
import { ButtonLink } from "~/ui/button";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { AskForm } from "./ask-form";
import { AGENT_PATH, turnPath } from "./paths";
import { FollowUps, Starters } from "./suggestions";
import { Thread } from "./thread";

export const meta = pageMeta({ title: "Agent IA", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx, query }) => ({
  ...(await readConversation.fromText(ctx, query)),
  canAsk: hasFeature(ctx.actor, "analysis"),
  timeZone: ctx.actor.preferences.timeZone,
}));

export { clientAction } from "~/ui/forms/client-action";

async function ask({ submit }: FormArgs<"member">): Promise<Response> {
  return redirect(turnPath(await submit(askAgent)), 303);
}

export const action = actionFor("member", {
  "ask-agent": ask,
  "ask-suggestion": ask,
  "resume-turn": async ({ submit }) => redirect(turnPath(await submit(resumeTurn)), 303),
  "confirm-proposal": (args) => backWithToast(args, args.submit(confirmProposal), AGENT.confirmed),
});

export default function AgentPage(): ReactElement {
  const { conversation, allowance, canAsk, ...thread } = useLoaderData<typeof loader>();
  const last = thread.turns.at(-1);
  const asking = { conversationId: conversation?.id, specialist: last?.specialist };
  return (
    <div className="mx-auto w-full max-w-3xl space-y-6">
      <PageHeader
        title="Agent IA"
        description="Posez votre question en français. Chaque chiffre souligné s'ouvre sur sa source."
        actions={
          conversation && (
            <ButtonLink to={AGENT_PATH} variant="secondary" size="sm">
              <Plus />
              Nouvelle conversation
            </ButtonLink>
          )
        }
      />
      {conversation && <Thread conversationId={conversation.id} {...thread} />}
      {canAsk && last?.answer && <FollowUps questions={last.answer.followUps} {...asking} />}
      {canAsk ? (
        <AskForm key={last?.id} allowance={allowance} {...asking} />
      ) : (
        <Notice tone="warning">{ACCESS.needsPlan("analysis")}</Notice>
      )}
      {canAsk && !conversation && <Starters />}
      <p className="text-faint text-xs">{AGENT.disclaimer}</p>
    </div>
  );
}
