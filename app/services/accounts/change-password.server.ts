import { eq } from "drizzle-orm";
import { ACCESS } from "~/copy/access";
import { ACCOUNTS } from "~/copy/accounts";
import { MINUTE_MS } from "~/domain/durations";
import { verifyPassword } from "~/platform/passwords.server";
import { users } from "~db/schema/accounts";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { passwordField } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { throttle } from "../throttle.server";
import { requireSamePassword } from "./password-rules.server";
import { newPassword, replacePassword } from "./replace-password.server";

const RECENT_SIGN_IN_MS = 10 * MINUTE_MS;

/** A screen left unlocked must not be enough to take the account. */
export function needsCurrentPassword({ credential }: Member, nowMs: number): boolean {
  return credential.kind !== "session" || nowMs - credential.openedAtMs > RECENT_SIGN_IN_MS;
}

export const changePassword = defineService({
  policy: OWN_ACCOUNT,
  input: newPassword.extend({ currentPassword: passwordField.optional() }),
  async run(ctx, { currentPassword, ...chosen }) {
    await throttle(ctx, [{ key: ["change-password", ctx.actor.id], max: 10, windowMinutes: 15 }]);
    const signedOut = new Refusal("unauthenticated", ACCESS.signInRequired);
    const [user] = await ctx.db.select().from(users).where(eq(users.id, ctx.actor.id));
    if (!user) throw signedOut;

    await checkCurrentPassword(ctx, user.passwordHash, currentPassword);
    return replacePassword(ctx, user, chosen, async () => [
      requireSamePassword(ctx, user, signedOut),
    ]);
  },
});

async function checkCurrentPassword(
  { actor, nowMs }: Context<Member>,
  passwordHash: string,
  typed: string | undefined,
): Promise<void> {
  if (!needsCurrentPassword(actor, nowMs)) return;
  if (!typed) throw Refusal.ofField("currentPassword", ACCOUNTS.currentPasswordNeeded);
  if (!(await verifyPassword(typed, passwordHash))) {
    throw Refusal.ofField("currentPassword", ACCOUNTS.wrongCurrentPassword);
  }
}
