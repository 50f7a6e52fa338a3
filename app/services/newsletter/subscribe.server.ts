import * as z from "zod";
import { NEWSLETTER } from "~/copy/audience";
import { localPath } from "~/domain/local-path";
import { newsletterSubscribers } from "~db/schema/audience";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { emailField } from "../fields";
import { queueLetter } from "../outbox/queue-letter.server";
import { Refusal, type RefusalCode } from "../refusal";
import { throttle } from "../throttle.server";

export const subscribe = defineService({
  policy: { role: "anyone" },
  input: z.object({ email: emailField, source: z.unknown().optional() }),
  explainInvalid: () => refusal("invalid", NEWSLETTER.invalid),
  async run(ctx, { email, source }) {
    await throttle(ctx, [{ key: ["newsletter", ctx.clientAddress], max: 60, windowMinutes: 60 }]);

    const id = crypto.randomUUID();
    const subscriber = { id, email, source: localPath(source), subscribedAtMs: ctx.nowMs };
    await commit(ctx, [
      {
        statement: ctx.db.insert(newsletterSubscribers).values(subscriber),
        refusal: refusal("conflict", NEWSLETTER.duplicate),
      },
      queueLetter(ctx, { kind: "newsletter-welcome", subscriberId: id }),
    ]);
  },
});

function refusal(code: RefusalCode, copy: { title: string; description: string }): Refusal {
  return new Refusal(code, copy.description, { title: copy.title });
}
