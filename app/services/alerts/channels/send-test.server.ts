import * as z from "zod";
import { TEST_FIRING } from "~/copy/alerts/firings";
import { ALERTS, CAUSE_TEXTS, CHANNEL_TEXTS } from "~/copy/alerts/messages";
import { FIELDS } from "~/copy/errors";
import { CHANNELS } from "~/domain/alerts/delivery";
import { alertFirings } from "~db/schema/alerts";
import { commit } from "../../commit.server";
import { defineService } from "../../define.server";
import { OWN_ACCOUNT } from "../../policy.server";
import { Refusal } from "../../refusal";
import { throttle } from "../../throttle.server";
import { attemptMessage } from "../delivery/attempt.server";
import { insertMessage } from "../delivery/queue-message.server";
import { selectConnections, usableChannels } from "./connections.server";

/** Takes the path of a real message, log included, but at once and whatever the hour. */
export const sendTestMessage = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ channel: z.enum(CHANNELS, FIELDS.unknownChoice) }),
  async run(ctx, { channel }) {
    const { db, actor, nowMs } = ctx;
    if (!usableChannels(ctx, await selectConnections(ctx)).includes(channel)) {
      throw new Refusal("conflict", ALERTS.notConnected(channel));
    }
    await throttle(ctx, [{ key: ["alert-test", actor.id, channel], max: 3, windowMinutes: 10 }]);

    const id = crypto.randomUUID();
    const event = { eventKey: "test", subject: "test", eventAtMs: nowMs, firedAtMs: nowMs };
    const firing = { id, userId: actor.id, isUrgent: true, ...event, ...TEST_FIRING };
    await commit(ctx, [
      db.insert(alertFirings).values(firing),
      insertMessage(ctx, { id, firingId: id, channel }),
    ]);
    const message = await attemptMessage(ctx, id);
    if (message?.cause) {
      throw new Refusal("conflict", CAUSE_TEXTS[message.cause], {
        title: CHANNEL_TEXTS.testFailed,
      });
    }
  },
});
