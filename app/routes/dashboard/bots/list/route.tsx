import { useLoaderData } from "@remix-run/react";
import { Cpu } from "lucide-react";
import type { ReactElement } from "react";
import { BOTS, BOTS_PATH } from "~/copy/bots/messages";
import { actionFor, type FormArgs } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { createBot } from "~/services/bots/create.server";
import { followSignal } from "~/services/bots/follow-signal.server";
import { listBots } from "~/services/bots/list.server";
import { Card, CardHeader } from "~/ui/card";
import { EmptyState } from "~/ui/empty-state";
import { Notice } from "~/ui/notice";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { PlansLink } from "~/ui/plans-link";
import { SourceBanner } from "../../markets/source-banner";
import { BotsHeader } from "../header";
import { BotRow } from "./bot-row";

export const meta = pageMeta({ title: "Bots fictifs", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query }) => listBots.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  "launch-backtest": (args) => open(args, args.submit(createBot), BOTS.created),
  "follow-signal": (args) => open(args, args.submit(followSignal), BOTS.following),
});

/** Goes to the new bot, or to the list with the reason why there is none. */
function open(
  args: FormArgs<"member">,
  launch: Promise<{ botId: string }>,
  success: string,
): Promise<Response> {
  return launch.then(
    ({ botId }) => redirectWithToast(args.cookies, `${BOTS_PATH}/${botId}`, success),
    () => backWithToast(args, launch, success),
  );
}

export default function BotsPage(): ReactElement {
  const { items, page, hasNext, allowed, planNeeded, areStopped, nowMs } =
    useLoaderData<typeof loader>();
  const limit = allowed ? `Votre offre en permet ${allowed} à la fois.` : undefined;
  return (
    <>
      <BotsHeader current="list" />
      {items.some((bot) => bot.isSimulated) && <SourceBanner sources={["simulation"]} />}
      {areStopped && <Notice tone="warning">{BOTS.allStopped}</Notice>}
      {planNeeded && (
        <Notice tone="warning">
          {planNeeded} <PlansLink />
        </Notice>
      )}
      <Card>
        {items.length === 0 ? (
          <EmptyState icon={Cpu} title="Aucun bot">
            Lancez-en un sur une stratégie publiée, depuis le résultat d'un backtest, ou depuis la
            page d'un signal ouvert.
          </EmptyState>
        ) : (
          <>
            <CardHeader title="Vos bots" description={limit} />
            <ul className="divide-y">
              {items.map((bot) => (
                <BotRow key={bot.id} bot={bot} areStopped={areStopped} nowMs={nowMs} />
              ))}
            </ul>
          </>
        )}
        <PageLinks page={page} hasNext={hasNext} />
      </Card>
      <p className="text-faint text-xs/5">{BOTS.paper}</p>
    </>
  );
}
