import { eq } from "drizzle-orm";
import * as z from "zod";
import { TWO_FACTORS } from "~/copy/account-control";
import { ADMIN } from "~/copy/admin";
import { normalizeEmail } from "~/domain/accounts/email-address";
import type { AuditAction } from "~/domain/audit";
import { endSessionsOf } from "~/platform/sessions.server";
import { users } from "~db/schema/accounts";
import { spendTokensOf } from "../accounts/email-tokens.server";
import { identityProof, proveIdentity } from "../accounts/prove-identity.server";
import { audit } from "../audit/record.server";
import { commit, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService, type Service } from "../define.server";
import { cancelEmailChanges } from "../email-change/pending.server";
import { eraseMember } from "../member-data/erase.server";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";
import { findSecondFactor } from "../two-factor/check-code.server";
import { removeSecondFactor } from "../two-factor/manage.server";
import { requireAdminOver } from "./guards.server";

const target = z.object({ userId: z.string(ADMIN.unknownMember) });

/** On their own account, an admin goes through the profile, which asks for their password. */
function requireSomeoneElse({ actor }: Context<Member>, userId: string): void {
  if (userId === actor.id) throw new Refusal("conflict", ADMIN.notOnYourself);
}

function defineControl(
  action: AuditAction,
  change: (ctx: Context<Member>, userId: string) => Promise<Write[]>,
): Service<typeof target, void> {
  return defineService({
    policy: ADMIN_ONLY,
    input: target,
    async run(ctx, { userId }) {
      requireSomeoneElse(ctx, userId);
      await commit(ctx, [
        ...requireAdminOver(ctx, userId),
        ...(await change(ctx, userId)),
        audit(ctx, action, { subjectId: userId }),
      ]);
    },
  });
}

/** Keys, mail and alerts read `suspendedAtMs`, so they resume by themselves. */
export const suspendUser = defineControl("account.suspended", async (ctx, userId) => [
  ctx.db.update(users).set({ suspendedAtMs: ctx.nowMs }).where(eq(users.id, userId)),
  ...(await endSessionsOf(ctx.db, userId)),
  spendTokensOf(ctx, userId),
  cancelEmailChanges(ctx, userId),
]);

export const reinstateUser = defineControl("account.reinstated", async ({ db }, userId) => [
  db.update(users).set({ suspendedAtMs: null }).where(eq(users.id, userId)),
]);

export const endUserSessions = defineControl("account.sessions-ended", ({ db }, userId) =>
  endSessionsOf(db, userId),
);

export const resetTwoFactors = defineControl("two-factor.reset", async (ctx, userId) => {
  if (!(await findSecondFactor(ctx, userId))) throw new Refusal("conflict", TWO_FACTORS.notOn);
  return [...removeSecondFactor(ctx, userId), ...(await endSessionsOf(ctx.db, userId))];
});

export const eraseUser = defineService({
  policy: ADMIN_ONLY,
  input: identityProof.extend({ ...target.shape, address: z.string().catch("") }),
  async run(ctx, { userId, address, ...typed }) {
    requireSomeoneElse(ctx, userId);
    const [user] = await ctx.db.select().from(users).where(eq(users.id, userId));
    if (!user) throw new Refusal("not_found", ADMIN.unknownMember);
    if (normalizeEmail(address) !== user.email)
      throw Refusal.ofField("address", ADMIN.retypeAddress);
    await eraseMember(ctx, user, [
      ...requireAdminOver(ctx, userId),
      ...(await proveIdentity(ctx, typed)),
    ]);
  },
});
