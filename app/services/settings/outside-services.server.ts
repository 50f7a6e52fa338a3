import { and, count, eq, isNotNull } from "drizzle-orm";
import {
  describeExchanges,
  describeMail,
  describeTelegram,
  type OutsideService,
} from "~/copy/outside-services";
import { PROVIDERS } from "~/domain/markets/providers";
import { outbox } from "~db/schema/outbox";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { ADMIN_ONLY } from "../policy.server";
import { selectHealth } from "../providers/health.server";

/** From the configuration and from the last calls made. No secret leaves this function. */
export const listOutsideServices = defineService({
  policy: ADMIN_ONLY,
  input: noInput,
  async run(ctx): Promise<OutsideService[]> {
    const { db, config } = ctx;
    const isRetried = and(eq(outbox.status, "pending"), isNotNull(outbox.lastError));
    const [[retried], providers] = await db.batch([
      db.select({ mails: count() }).from(outbox).where(isRetried),
      selectHealth(ctx, PROVIDERS),
    ]);
    return [
      describeMail(config.resendApiKey !== undefined, config.mailFrom, retried?.mails ?? 0),
      describeTelegram(config.telegramBotToken !== undefined),
      ...describeExchanges(config.isLive, providers),
    ];
  },
});
