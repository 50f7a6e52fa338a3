import { and, eq, gt } from "drizzle-orm";
import * as z from "zod";
import { CONTACT } from "~/copy/audience";
import { ERRORS, FIELDS } from "~/copy/errors";
import { NOTIFICATIONS } from "~/copy/notifications";
import { HOUR_MS } from "~/domain/durations";
import { contactMessages } from "~db/schema/audience";
import { defineService } from "../define.server";
import { emailField, lineField, paragraphsField } from "../fields";
import { notifyAdmins } from "../notifications/notify.server";
import { postOnce } from "../post-once.server";
import { Refusal } from "../refusal";
import { throttle } from "../throttle.server";

export const sendContactMessage = defineService({
  policy: { role: "anyone" },
  input: z.object({
    name: lineField(100).min(1, FIELDS.required),
    email: emailField,
    subject: lineField(200).optional(),
    message: paragraphsField(5000).min(1, FIELDS.required),
  }),
  explainInvalid(fields) {
    const problems = Object.values(fields);
    if (problems.includes(FIELDS.required) || problems.includes(FIELDS.emailRequired)) {
      const { title, description } = CONTACT.missing;
      return new Refusal("invalid", description, { title, fields });
    }
    return new Refusal("invalid", problems.join(" "), { title: ERRORS.title, fields });
  },
  async run(ctx, { subject, ...message }) {
    await throttle(ctx, [{ key: ["contact", ctx.clientAddress], max: 40, windowMinutes: 60 }]);
    // The page is cached, so its form has no id: a repeat is known by its text.
    const isRepeat = and(
      eq(contactMessages.email, message.email),
      eq(contactMessages.message, message.message),
      gt(contactMessages.createdAtMs, ctx.nowMs - HOUR_MS),
    );
    await postOnce(ctx, contactMessages, isRepeat, [
      ctx.db
        .insert(contactMessages)
        .values({ ...message, subject: subject || null, createdAtMs: ctx.nowMs }),
      notifyAdmins(ctx, NOTIFICATIONS.contactMessage),
    ]);
  },
});
