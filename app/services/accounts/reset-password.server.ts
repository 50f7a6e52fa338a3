import { eq } from "drizzle-orm";
import * as z from "zod";
import { emailTokens, users } from "~db/schema/accounts";
import { defineService } from "../define.server";
import { twoFactorsOfUser } from "../identity/member-query.server";
import { checkSecondFactor, codeField } from "../two-factor/check-code.server";
import {
  deadLink,
  findTokenOwner,
  isUsable,
  requireUnspent,
  tokenField,
} from "./email-tokens.server";
import { newPassword, replacePassword } from "./replace-password.server";

/** The account that the emailed link is for, or null when it no longer works. */
export const inspectResetLink = defineService({
  policy: { role: "anyone" },
  input: z.object({ token: tokenField }),
  async run(ctx, { token }) {
    const [found] = await ctx.db
      .select({ email: users.email, asksCode: twoFactorsOfUser })
      .from(emailTokens)
      .innerJoin(users, eq(users.id, emailTokens.userId))
      .where(isUsable(ctx, token, "reset-password"));
    return found ?? null;
  },
});

/**
 * The link proves the address, so it also confirms an account that was still waiting. It proves no
 * second factor: without a code, a stolen mailbox changes nothing.
 */
export const resetPassword = defineService({
  policy: { role: "anyone" },
  input: newPassword.extend({ token: tokenField, code: codeField }),
  async run(ctx, { token, code, ...chosen }) {
    const user = await findTokenOwner(ctx, token, "reset-password");
    if (!user) throw deadLink("reset-password");
    return replacePassword(ctx, user, chosen, async () => [
      requireUnspent(ctx, token, "reset-password"),
      ...(await checkSecondFactor(ctx, user.id, code)),
    ]);
  },
});
