import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { CHAT_CHANNELS } from "~/domain/alerts/delivery";
import { alertChannels } from "~db/schema/alerts";
import { defineService } from "../../define.server";
import { OWN_ACCOUNT } from "../../policy.server";
import { isChannelOf } from "./connections.server";

export const disconnectChannel = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ channel: z.enum(CHAT_CHANNELS, FIELDS.unknownChoice) }),
  async run({ db, actor }, { channel }) {
    await db.delete(alertChannels).where(isChannelOf({ userId: actor.id, channel }));
  },
});
