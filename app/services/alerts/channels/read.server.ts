import { eq } from "drizzle-orm";
import type { ChatChannel } from "~/domain/alerts/delivery";
import { quietHours } from "~db/schema/alerts";
import { defineService } from "../../define.server";
import { noInput } from "../../fields";
import { OWN_ACCOUNT } from "../../policy.server";
import { selectConnections, usableChannels } from "./connections.server";
import { describeInvitation, selectInvitation } from "./invite-telegram.server";

/** Never the address itself. `refused` is a channel that its service had us switch off. */
export type ChannelView = { state: "connected" | "refused"; label: string } | null;

export const readChannels = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run(ctx) {
    const { db, actor, config } = ctx;
    const { startsAt, endsAt, userId } = quietHours;
    const [connections, [invitation], [quiet]] = await db.batch([
      selectConnections(ctx),
      selectInvitation(ctx),
      db.select({ startsAt, endsAt }).from(quietHours).where(eq(userId, actor.id)),
    ]);

    function view(wanted: ChatChannel): ChannelView {
      const found = connections.find(({ channel }) => channel === wanted);
      if (found?.address === null) return { state: "refused", label: found.label };
      const isUsable = usableChannels(ctx, connections).includes(wanted);
      return found && isUsable ? { state: "connected", label: found.label } : null;
    }

    return {
      email: actor.email,
      discord: view("discord"),
      telegram: view("telegram"),
      hasBot: config.telegramBotToken !== undefined,
      invitation: invitation ? describeInvitation(ctx, invitation) : null,
      quiet: quiet ?? null,
    };
  },
});
