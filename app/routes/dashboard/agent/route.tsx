import { redirect } from "@remix-run/cloudflare";
import { useLoaderData } from "@remix-run/react";
import { History, Plus } from "lucide-react";
import type { ReactElement } from "react";
import { ACCESS } from "~/copy/access";
import { AGENT } from "~/copy/agent/messages";
import { SPECIALIST_ADMIN } from "~/copy/agent-model/messages";
import { onDuty } from "~/domain/agent-model/roster";
import { actionFor, type FormArgs } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { askAgent } from "~/services/agent/ask.server";
import { confirmProposal } from "~/services/agent/confirm-proposal.server";
import { readConversation } from "~/services/agent/read-conversation.server";
import { resumeTurn } from "~/services/agent/resume-turn.server";
import { modelHost } from "~/services/agent-model/consent.server";
import { hasFeature } from "~/services/policy.server";
import { ButtonLink } from "~/ui/button";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { AskForm } from "./ask-form";
import { LiveTurn } from "./live-turn";
import { ModelNote } from "./model-note";
import { AGENT_PATH, HISTORY_PATH, turnPath } from "./paths";
import { FollowUps, Starters } from "./suggestions";
import { Thread } from "./thread";

export const meta = pageMeta({ title: "Agent IA", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx, query }) => ({
  ...(await readConversation.fromText(ctx, query)),
  hasPlan: hasFeature(ctx.actor, "analysis"),
  specialists: onDuty(ctx.settings.specialists),
  host: modelHost(ctx),
  timeZone: ctx.actor.preferences.timeZone,
}));

export { clientAction } from "./stream-action";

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
  const { conversation, allowance, hasPlan, specialists, host, ...thread } =
    useLoaderData<typeof loader>();
  const last = thread.turns.at(-1);
  const specialist = specialists.find((each) => each === last?.specialist);
  const asking = { conversationId: conversation?.id, specialist };
  const canAsk = hasPlan && specialists.length > 0;
  return (
    <div className="mx-auto w-full max-w-3xl space-y-6">
      <PageHeader
        title="Agent IA"
        description="Posez votre question en français. Chaque chiffre souligné s'ouvre sur sa source."
        actions={
          <>
            <ButtonLink to={HISTORY_PATH} variant="secondary" size="sm">
              <History />
              Historique
            </ButtonLink>
            {conversation && (
              <ButtonLink to={AGENT_PATH} variant="secondary" size="sm">
                <Plus />
                Nouvelle conversation
              </ButtonLink>
            )}
          </>
        }
      />
      {conversation && <Thread conversationId={conversation.id} {...thread} />}
      <LiveTurn />
      {canAsk && last?.answer && <FollowUps questions={last.answer.followUps} {...asking} />}
      {canAsk ? (
        <AskForm key={last?.id} allowance={allowance} specialists={specialists} {...asking} />
      ) : (
        <Notice tone="warning">
          {hasPlan ? SPECIALIST_ADMIN.allOff : ACCESS.needsPlan("analysis")}
        </Notice>
      )}
      {canAsk && !conversation && <Starters specialists={specialists} />}
      <ModelNote host={host} />
      <p className="text-faint text-xs">{AGENT.disclaimer}</p>
    </div>
  );
}
