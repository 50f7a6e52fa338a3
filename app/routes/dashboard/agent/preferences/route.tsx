import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { MODEL } from "~/copy/agent-model/messages";
import type { Specialist } from "~/domain/agent/specialists";
import { actionFor, type FormArgs } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { keepHoldings, shareHoldings } from "~/services/agent-model/consent.server";
import {
  readAgentPreferences,
  saveOwnInstructions,
} from "~/services/agent-model/preferences.server";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { AGENT_PATH, PREFERENCES_PATH } from "../paths";
import { ConsentCard } from "./consent-card";
import { InstructionsCard } from "./instructions-card";

export const meta = pageMeta({ title: "Réglages de l'agent", isPrivate: true });

export const loader = loaderFor("member", ({ ctx }) => readAgentPreferences(ctx, {}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  "share-holdings": (args) => backWithToast(args, args.submit(shareHoldings), MODEL.consentGiven),
  "keep-holdings": (args) => backWithToast(args, args.submit(keepHoldings), MODEL.consentWithdrawn),
  "instruct-alpha-analyst": (args) => instruct(args, "alpha-analyst"),
  "instruct-signal-master": (args) => instruct(args, "signal-master"),
  "instruct-guardian-risk": (args) => instruct(args, "guardian-risk"),
  "instruct-opportunity-hunter": (args) => instruct(args, "opportunity-hunter"),
});

async function instruct(
  { submit, cookies }: FormArgs<"member">,
  specialist: Specialist,
): Promise<Response> {
  await submit(saveOwnInstructions, { specialist });
  return redirectWithToast(cookies, PREFERENCES_PATH, MODEL.instructionsSaved);
}

export default function AgentPreferencesPage(): ReactElement {
  const preferences = useLoaderData<typeof loader>();
  return (
    <div className="mx-auto w-full max-w-3xl space-y-6">
      <PageHeader title="Réglages de l'agent" back={{ to: AGENT_PATH, label: "Agent IA" }} />
      <ConsentCard {...preferences} />
      <InstructionsCard {...preferences} />
    </div>
  );
}
