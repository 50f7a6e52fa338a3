import { eq } from "drizzle-orm";
import * as z from "zod";
import { ACCOUNTS } from "~/copy/accounts";
import { hashPassword, verifyPassword } from "~/platform/passwords.server";
import { users } from "~db/schema/accounts";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { emailField, passwordField } from "../fields";
import { Refusal } from "../refusal";
import { issueChallenge } from "../two-factor/challenge.server";
import { findSecondFactor } from "../two-factor/check-code.server";
import { type Admission, admit } from "./admit.server";
import { noteFailedSignIn } from "./note-failure.server";
import { requireSamePassword } from "./password-rules.server";
import { throttleSignIn } from "./sign-in-throttle.server";

export const signIn = defineService({
  policy: { role: "anyone" },
  input: z.object({
    email: emailField,
    password: passwordField,
    deviceToken: z.string().optional(),
  }),
  async run(ctx, { email, password, deviceToken }): Promise<Admission | { challenge: string }> {
    const [user] = await ctx.db.select().from(users).where(eq(users.email, email));
    const forgiveAttempt = await throttleSignIn(ctx, user?.passwordHash ?? email, deviceToken);
    const wrongCredentials = new Refusal("invalid", ACCOUNTS.wrongCredentials);

    // An unknown address takes as long to refuse as a wrong password.
    if (!user) await hashPassword(password);
    if (!user || !(await verifyPassword(password, user.passwordHash))) {
      await noteFailedSignIn(ctx, user ? "password" : "unknown-address", user?.id);
      throw wrongCredentials;
    }
    if (user.suspendedAtMs !== null) {
      await noteFailedSignIn(ctx, "suspended", user.id);
      throw new Refusal("forbidden", ACCOUNTS.suspended);
    }
    if (user.confirmedAtMs === null) {
      await commit(ctx, forgiveAttempt);
      throw new Refusal("forbidden", ACCOUNTS.notConfirmed);
    }
    if (await findSecondFactor(ctx, user.id)) {
      await commit(ctx, forgiveAttempt);
      return { challenge: issueChallenge(ctx, user) };
    }

    return admit(ctx, user, [requireSamePassword(ctx, user, wrongCredentials), ...forgiveAttempt]);
  },
});
