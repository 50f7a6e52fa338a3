import { eq } from "drizzle-orm";
import * as z from "zod";
import { ACCOUNTS } from "~/copy/accounts";
import { hashPassword } from "~/platform/passwords.server";
import { sha256 } from "~/platform/secrets.server";
import { users } from "~db/schema/accounts";
import { affiliateConversions } from "~db/schema/affiliate";
import type { Context } from "../context.server";
import { defineService } from "../define.server";
import { checkboxField, passwordField } from "../fields";
import { Refusal } from "../refusal";
import { admit } from "./admit.server";
import {
  deadLink,
  findTokenOwner,
  requireUnspent,
  spendTokensOf,
  tokenField,
  type User,
} from "./email-tokens.server";
import { requireLongEnough } from "./password-rules.server";

const link = z.object({ token: tokenField, browserToken: z.string().default("") });

/** What the emailed link leads to, or null when it no longer works. */
export const inspectConfirmation = defineService({
  policy: { role: "anyone" },
  input: link,
  async run(ctx, { token, browserToken }) {
    const user = await findTokenOwner(ctx, token, "confirm-email");
    if (!user?.pendingSignUp) return null;
    const { displayName, choices } = user.pendingSignUp;
    const needsPassword = !signedUpHere(user, browserToken);
    return { email: user.email, needsPassword, displayName, choices };
  },
});

export const confirmEmail = defineService({
  policy: { role: "anyone" },
  input: link.extend({ password: passwordField.optional(), startAfresh: checkboxField }),
  async run(ctx, { token, browserToken, password, startAfresh }) {
    const user = await findTokenOwner(ctx, token, "confirm-email");
    if (!user?.pendingSignUp) throw deadLink("confirm-email");

    // Anyone can sign up with any address. Only the browser that chose the password may keep it.
    const passwordHash = signedUpHere(user, browserToken)
      ? user.passwordHash
      : await hashChosenPassword(ctx, password);
    // The rest of the sign-up may be a stranger's too: its owner can turn it down.
    const pendingSignUp = startAfresh ? null : user.pendingSignUp;
    const referral = eq(affiliateConversions.userId, user.id);
    return admit(ctx, { ...user, passwordHash, pendingSignUp }, [
      requireUnspent(ctx, token, "confirm-email"),
      spendTokensOf(ctx, user.id),
      ...(startAfresh ? [ctx.db.delete(affiliateConversions).where(referral)] : []),
      ctx.db.update(users).set({ passwordHash }).where(eq(users.id, user.id)),
    ]);
  },
});

function signedUpHere(user: User, browserToken: string): boolean {
  return user.pendingSignUp?.browserHash === sha256(browserToken);
}

function hashChosenPassword(ctx: Context, password: string | undefined): Promise<string> {
  if (!password) throw Refusal.ofField("password", ACCOUNTS.passwordNeededHere);
  requireLongEnough(ctx, password);
  return hashPassword(password);
}
