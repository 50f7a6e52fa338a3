import * as z from "zod";
import { CHANNEL_TEXTS } from "~/copy/alerts/messages";
import { isDiscordWebhook } from "~/platform/messaging/addresses";
import { commit } from "../../commit.server";
import { defineService } from "../../define.server";
import { OWN_ACCOUNT } from "../../policy.server";
import { saveConnection } from "./connections.server";

const MAX_LENGTH = 300;
const ENDING_LENGTH = 4;

export const connectDiscord = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({
    webhookUrl: z
      .string(CHANNEL_TEXTS.badWebhook)
      .trim()
      // Discord's test builds copy an address on their own host, which also works on the main one.
      .overwrite((url) => url.replace(/^https:\/\/(ptb|canary)\./, "https://"))
      .max(MAX_LENGTH, CHANNEL_TEXTS.badWebhook)
      .refine(isDiscordWebhook, CHANNEL_TEXTS.badWebhook),
  }),
  async run(ctx, { webhookUrl: address }) {
    const label = `…${new URL(address).pathname.slice(-ENDING_LENGTH)}`;
    await commit(ctx, [
      saveConnection(ctx, { userId: ctx.actor.id, channel: "discord" }, { address, label }),
    ]);
  },
});
