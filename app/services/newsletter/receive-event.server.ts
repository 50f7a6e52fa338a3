import { and, inArray, isNull } from "drizzle-orm";
import * as z from "zod";
import { SUBSCRIBERS } from "~/copy/campaigns";
import { normalizeEmail } from "~/domain/accounts/email-address";
import { isFromResend, readMailEvent } from "~/platform/mail/resend-events.server";
import { newsletterSubscribers as subscribers } from "~db/schema/audience";
import { defineService } from "../define.server";
import { Refusal } from "../refusal";

/** A bounce or a complaint stops the newsletter for that address. A repeat changes nothing. */
export const receiveResendEvent = defineService({
  policy: { role: "anyone" },
  input: z.object({
    bytes: z.custom<Uint8Array>(),
    headers: z.record(z.string(), z.string()),
  }),
  async run({ db, config }, { bytes, headers }) {
    const secret = config.resendWebhookSecret;
    if (!secret) throw new Refusal("not_found", SUBSCRIBERS.webhookOff);
    if (!isFromResend(secret, bytes, headers))
      throw new Refusal("invalid", SUBSCRIBERS.badSignature);

    const event = await readMailEvent(bytes);
    if (!event) throw new Refusal("invalid", SUBSCRIBERS.unreadableEvent);
    if (!event.stopCause) return "ignored";

    const isNamed = inArray(subscribers.email, event.recipients.map(normalizeEmail));
    await db
      .update(subscribers)
      .set({ stopCause: event.stopCause })
      .where(and(isNamed, isNull(subscribers.stopCause)));
    return "applied";
  },
});
