import { and, count, eq, isNotNull, max } from "drizzle-orm";
import {
  describeExchanges,
  describeMail,
  describeModel,
  describeStripe,
  describeTelegram,
  type OutsideService,
} from "~/copy/outside-services";
import { PROVIDERS } from "~/domain/markets/providers";
import { stripeEvents } from "~db/schema/billing";
import { outbox } from "~db/schema/outbox";
import { modelHost } from "../agent-model/consent.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { ADMIN_ONLY } from "../policy.server";
import { selectHealth } from "../providers/health.server";

/** From the configuration and from the last calls made. No secret leaves this function. */
export const listOutsideServices = defineService({
  policy: ADMIN_ONLY,
  input: noInput,
  async run(ctx): Promise<OutsideService[]> {
    const { db, config, nowMs } = ctx;
    const isRetried = and(eq(outbox.status, "pending"), isNotNull(outbox.lastError));
    const [[retried], [event], providers] = await db.batch([
      db.select({ mails: count() }).from(outbox).where(isRetried),
      db.select({ atMs: max(stripeEvents.receivedAtMs) }).from(stripeEvents),
      selectHealth(ctx, PROVIDERS),
    ]);
    return [
      describeMail(config.resendApiKey !== undefined, config.mailFrom, retried?.mails ?? 0),
      describeStripe(
        config.stripe?.secretKey.includes("_test_"),
        event?.atMs ? nowMs - event.atMs : null,
      ),
      describeModel(config.ai?.model, modelHost(ctx)),
      describeTelegram(config.telegramBotToken !== undefined),
      ...describeExchanges(config.isLive, providers),
    ];
  },
});
