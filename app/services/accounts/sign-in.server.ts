import { eq } from "drizzle-orm";
import * as z from "zod";
import { ACCOUNTS } from "~/copy/accounts";
import { hashPassword, verifyPassword } from "~/platform/passwords.server";
import { users } from "~db/schema/accounts";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { emailField, passwordField } from "../fields";
import { Refusal } from "../refusal";
import { admit } from "./admit.server";
import { requireSamePassword } from "./password-rules.server";
import { throttleSignIn } from "./sign-in-throttle.server";

export const signIn = defineService({
  policy: { role: "anyone" },
  input: z.object({
    email: emailField,
    password: passwordField,
    deviceToken: z.string().optional(),
  }),
  async run(ctx, { email, password, deviceToken }) {
    const [user] = await ctx.db.select().from(users).where(eq(users.email, email));
    const forgiveAttempt = await throttleSignIn(ctx, user?.passwordHash ?? email, deviceToken);
    const wrongCredentials = new Refusal("invalid", ACCOUNTS.wrongCredentials);

    // An unknown address takes as long to refuse as a wrong password.
    if (!user) await hashPassword(password);
    if (!user || !(await verifyPassword(password, user.passwordHash))) throw wrongCredentials;
    if (user.confirmedAtMs === null) {
      await commit(ctx, forgiveAttempt);
      throw new Refusal("forbidden", ACCOUNTS.notConfirmed);
    }

    return admit(ctx, user, [requireSamePassword(ctx, user, wrongCredentials), ...forgiveAttempt]);
  },
});
