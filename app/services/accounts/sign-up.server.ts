import { eq } from "drizzle-orm";
import * as z from "zod";
import { ACCOUNTS } from "~/copy/accounts";
import { hashPassword } from "~/platform/passwords.server";
import { randomToken, sha256 } from "~/platform/secrets.server";
import { users } from "~db/schema/accounts";
import { recordConversion } from "../affiliate/record-conversion.server";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { emailField, lineField, passwordField } from "../fields";
import { choicesSchema } from "../onboarding/choices.server";
import { queueLetter } from "../outbox/queue-letter.server";
import { Refusal } from "../refusal";
import { throttle } from "../throttle.server";
import { discardSignUps } from "./discard-sign-ups.server";
import { mailLimits } from "./mail-limits.server";
import { requireLongEnough } from "./password-rules.server";

export const signUp = defineService({
  policy: { role: "anyone" },
  input: z.object({
    email: emailField,
    password: passwordField,
    displayName: lineField(60).optional(),
    referralCode: z.string().optional().catch(undefined),
    choices: choicesSchema.nullable().catch(null),
  }),
  async run(ctx, { email, password, displayName, referralCode, choices }) {
    if (!ctx.settings.accounts.signUpsOpen) throw new Refusal("forbidden", ACCOUNTS.signUpsClosed);
    requireLongEnough(ctx, password);
    await throttle(ctx, mailLimits(ctx, "confirm-email", email));

    const userId = crypto.randomUUID();
    const browserToken = randomToken();
    const user = {
      id: userId,
      email,
      passwordHash: await hashPassword(password),
      pendingSignUp: {
        browserHash: sha256(browserToken),
        displayName: displayName || null,
        choices,
      },
      createdAtMs: ctx.nowMs,
    };
    await commit(ctx, [
      // Until it is confirmed, a sign-up gives no hold on the address: the latest one wins.
      ...discardSignUps(ctx, eq(users.email, email)),
      {
        statement: ctx.db.insert(users).values(user),
        refusal: Refusal.ofField("email", ACCOUNTS.alreadyRegistered, "conflict"),
      },
      queueLetter(ctx, { kind: "confirm-email", userId }),
    ]);

    if (referralCode) await recordConversion(ctx, userId, referralCode);
    return { email, browserToken };
  },
});
