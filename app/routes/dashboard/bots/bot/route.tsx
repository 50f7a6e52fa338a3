import { type MetaFunction, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { BOTS, BOTS_PATH } from "~/copy/bots/messages";
import { MODE_NAMES } from "~/copy/bots/modes";
import { TIMEFRAME_NAMES } from "~/copy/markets";
import { actionFor, type FormArgs } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import {
  closeBot,
  configureBot,
  deleteBot,
  pauseBot,
  resumeBot,
} from "~/services/bots/control.server";
import { readBotPage } from "~/services/bots/read.server";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { describePage } from "~/ui/page-meta";
import { SourceBanner } from "../../markets/source-banner";
import { StatusBadge } from "../status-badge";
import { Activity } from "./activity";
import { Controls } from "./controls";
import { Performance } from "./performance";
import { PositionCard } from "./position-card";
import { SettingsCard } from "./settings-card";
import { StrategyCard } from "./strategy-card";

export const meta: MetaFunction<typeof loader> = (args) =>
  describePage(args, { title: args.data?.bot.name ?? "Bot introuvable", isPrivate: true });

export const loader = loaderFor("member", ({ ctx, query, params }) =>
  readBotPage.fromText(ctx, { ...query, ...params }),
);

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  "pause-bot": (args) => apply(args, pauseBot, BOTS.paused),
  "resume-bot": (args) => apply(args, resumeBot, BOTS.resumed),
  "close-bot": (args) => apply(args, closeBot, BOTS.closed),
  "configure-bot": (args) => apply(args, configureBot, BOTS.saved),
  async "delete-bot"({ submit, params, cookies }) {
    await submit(deleteBot, params);
    return redirectWithToast(cookies, BOTS_PATH, BOTS.deleted);
  },
});

function apply(
  args: FormArgs<"member">,
  service: Parameters<typeof args.submit>[0],
  success: string,
): Promise<Response> {
  return backWithToast(args, args.submit(service, args.params), success);
}

export default function BotPage(): ReactElement {
  const view = useLoaderData<typeof loader>();
  const { bot, areStopped } = view;
  const isOver = bot.status === "finished";
  return (
    <>
      <PageHeader
        back={{ to: BOTS_PATH, label: "Bots fictifs" }}
        title={
          <span className="wrap-anywhere flex flex-wrap items-center gap-x-3 tracking-normal">
            {bot.name} <StatusBadge {...view} />
          </span>
        }
        description={`${bot.symbol}, bougies de ${TIMEFRAME_NAMES[bot.timeframe]}, mode ${MODE_NAMES[bot.mode]}.`}
        actions={!isOver && <Controls bot={bot} />}
      />
      {bot.isSimulated && <SourceBanner sources={["simulation"]} />}
      {areStopped && !isOver && <Notice tone="warning">{BOTS.allStopped}</Notice>}
      {!bot.hasPlan && !isOver && <Notice tone="warning">{BOTS.notCovered}</Notice>}
      <Performance bot={bot} />
      <div className="grid items-start gap-4 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <div className="min-w-0 space-y-4">
          {!isOver && <PositionCard {...view} />}
          <Activity {...view} />
        </div>
        <div className="min-w-0 space-y-4">
          <StrategyCard bot={bot} />
          <SettingsCard {...view} />
        </div>
      </div>
      <p className="text-faint text-xs/5">{BOTS.paper}</p>
    </>
  );
}
