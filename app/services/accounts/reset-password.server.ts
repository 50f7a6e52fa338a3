import * as z from "zod";
import { defineService } from "../define.server";
import { deadLink, findTokenOwner, requireUnspent, tokenField } from "./email-tokens.server";
import { newPassword, replacePassword } from "./replace-password.server";

/** The address that the emailed link is for, or null when it no longer works. */
export const inspectResetLink = defineService({
  policy: { role: "anyone" },
  input: z.object({ token: tokenField }),
  async run(ctx, { token }) {
    return (await findTokenOwner(ctx, token, "reset-password"))?.email ?? null;
  },
});

/** The link proves the address, so it also confirms an account that was still waiting. */
export const resetPassword = defineService({
  policy: { role: "anyone" },
  input: newPassword.extend({ token: tokenField }),
  async run(ctx, { token, ...chosen }) {
    const user = await findTokenOwner(ctx, token, "reset-password");
    if (!user) throw deadLink("reset-password");
    return replacePassword(ctx, user, chosen, requireUnspent(ctx, token, "reset-password"));
  },
});
