import { and, eq, isNotNull } from "drizzle-orm";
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
    /** The token of an earlier sign-up from this browser, which may still be waiting. */
    knownBrowser: z.string().optional(),
    choices: choicesSchema.nullable().catch(null),
  }),
  async run(ctx, { email, password, displayName, referralCode, choices, knownBrowser }) {
    if (!ctx.settings.accounts.signUpsOpen) throw new Refusal("forbidden", ACCOUNTS.signUpsClosed);
    requireLongEnough(ctx, password);
    const taken = Refusal.ofField("email", ACCOUNTS.alreadyRegistered, "conflict");
    const isConfirmed = and(eq(users.email, email), isNotNull(users.confirmedAtMs));
    const isTaken = (await ctx.db.$count(users, isConfirmed)) > 0;
    await throttle(ctx, mailLimits(ctx, "confirm-email", isTaken ? null : email));
    if (isTaken) throw taken;

    const userId = crypto.randomUUID();
    const browserToken = knownBrowser ?? randomToken();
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
        refusal: taken,
      },
      queueLetter(ctx, { kind: "confirm-email", userId }),
    ]);

    if (referralCode) await recordConversion(ctx, userId, referralCode);
    return { email, browserToken };
  },
});
