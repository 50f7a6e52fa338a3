import * as z from "zod";
import { CONTACT } from "~/copy/audience";
import { ERRORS, FIELDS } from "~/copy/errors";
import { NOTIFICATIONS } from "~/copy/notifications";
import { contactMessages } from "~db/schema/audience";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { emailField, lineField, paragraphsField } from "../fields";
import { notifyAdmins } from "../notifications/notify.server";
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
    await commit(ctx, [
      ctx.db
        .insert(contactMessages)
        .values({ ...message, subject: subject || null, createdAtMs: ctx.nowMs }),
      notifyAdmins(ctx, NOTIFICATIONS.contactMessage),
    ]);
  },
});
