import { eq } from "drizzle-orm";
import * as z from "zod";
import { ACCESS } from "~/copy/access";
import { ACCOUNTS } from "~/copy/accounts";
import { verifyPassword } from "~/platform/passwords.server";
import { users } from "~db/schema/accounts";
import type { Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { passwordField } from "../fields";
import { Refusal } from "../refusal";
import { refundAttempt, throttle } from "../throttle.server";
import { checkSecondFactor, codeField } from "../two-factor/check-code.server";
import { requireSamePassword } from "./password-rules.server";

export const identityProof = z.object({
  currentPassword: passwordField.optional(),
  code: codeField,
});

/**
 * For what a screen left unlocked must not allow: asks for the password, and for the second factor
 * if there is one. The writes open the batch of the change.
 */
export async function proveIdentity(
  ctx: Context<Member>,
  { currentPassword, code }: z.output<typeof identityProof>,
): Promise<Write[]> {
  const byPassword = await checkPassword(ctx, ctx.actor.id, currentPassword);
  return [...byPassword, ...(await checkSecondFactor(ctx, ctx.actor.id, code))];
}

export async function checkPassword(
  ctx: Context,
  userId: string,
  typed: string | undefined,
): Promise<Write[]> {
  if (!typed) throw Refusal.ofField("currentPassword", ACCOUNTS.currentPasswordNeeded);
  const limit = { key: ["prove-identity", userId], max: 10, windowMinutes: 15 };
  await throttle(ctx, [limit]);

  const [user] = await ctx.db.select().from(users).where(eq(users.id, userId));
  if (!user) throw new Refusal("unauthenticated", ACCESS.signInRequired);
  const wrong = Refusal.ofField("currentPassword", ACCOUNTS.wrongCurrentPassword);
  if (!(await verifyPassword(typed, user.passwordHash))) throw wrong;
  return [requireSamePassword(ctx, user, wrong), refundAttempt(ctx, limit)];
}
