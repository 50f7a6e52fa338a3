import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { CHANNEL_TEXTS } from "~/copy/alerts/messages";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { connectDiscord } from "~/services/alerts/channels/connect-discord.server";
import { disconnectChannel } from "~/services/alerts/channels/disconnect.server";
import { inviteToTelegram } from "~/services/alerts/channels/invite-telegram.server";
import { linkTelegram } from "~/services/alerts/channels/link-telegram.server";
import { clearQuietHours, setQuietHours } from "~/services/alerts/channels/quiet-hours.server";
import { readChannels } from "~/services/alerts/channels/read.server";
import { sendTestMessage } from "~/services/alerts/channels/send-test.server";
import { pageMeta } from "~/ui/page-meta";
import { AlertsHeader } from "../header";
import { ChannelCard } from "./channel-card";
import { DiscordForm } from "./discord-form";
import { QuietHoursCard } from "./quiet-hours-card";
import { TelegramSteps } from "./telegram-steps";

export const meta = pageMeta({ title: "Canaux des alertes", isPrivate: true });

export const loader = loaderFor("member", ({ ctx }) => readChannels(ctx, {}));

export { clientAction } from "~/ui/forms/client-action";

const PATH = "/dashboard/alerts/channels";

export const action = actionFor("member", {
  async "connect-discord"({ submit, cookies }) {
    await submit(connectDiscord);
    return redirectWithToast(cookies, PATH, CHANNEL_TEXTS.discordSaved);
  },
  "invite-telegram": (args) =>
    backWithToast(args, args.submit(inviteToTelegram), CHANNEL_TEXTS.telegramInvited),
  "link-telegram": (args) =>
    backWithToast(args, args.submit(linkTelegram), CHANNEL_TEXTS.telegramLinked),
  "disconnect-channel": (args) =>
    backWithToast(args, args.submit(disconnectChannel), CHANNEL_TEXTS.disconnected),
  "test-channel": (args) => {
    const { testQueued, testSent } = CHANNEL_TEXTS;
    const success = args.fields.channel === "email" ? testQueued : testSent;
    return backWithToast(args, args.submit(sendTestMessage), success);
  },
  async "set-quiet-hours"({ submit, cookies }) {
    await submit(setQuietHours);
    return redirectWithToast(cookies, PATH, CHANNEL_TEXTS.quietSaved);
  },
  "clear-quiet-hours": (args) =>
    backWithToast(args, args.submit(clearQuietHours), CHANNEL_TEXTS.quietCleared),
});

export default function ChannelsPage(): ReactElement {
  const { email, telegram, discord, hasBot, invitation, quiet } = useLoaderData<typeof loader>();
  return (
    <>
      <AlertsHeader current="channels" />
      <div className="grid items-start gap-6 xl:grid-cols-[3fr_2fr]">
        <div className="min-w-0 space-y-6">
          <ChannelCard channel="email" view={{ state: "connected", label: email }} />
          <ChannelCard channel="telegram" view={telegram}>
            <TelegramSteps hasBot={hasBot} invitation={invitation} />
          </ChannelCard>
          <ChannelCard channel="discord" view={discord}>
            <DiscordForm />
          </ChannelCard>
        </div>
        <QuietHoursCard quiet={quiet} />
      </div>
    </>
  );
}
