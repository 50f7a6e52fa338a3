import { eq } from "drizzle-orm";
import * as z from "zod";
import { hashPassword } from "~/platform/passwords.server";
import { randomToken } from "~/platform/secrets.server";
import { endSessionsOf } from "~/platform/sessions.server";
import { userRoles, users } from "~db/schema/accounts";
import { mintToken, spendTokensOf, type User } from "../accounts/email-tokens.server";
import { initialiseAccount } from "../accounts/initialise.server";
import { audit } from "../audit/record.server";
import { commit, type Write } from "../commit.server";
import type { Context } from "../context.server";
import { defineService } from "../define.server";
import { emailField } from "../fields";
import { removeSecondFactor } from "../two-factor/manage.server";

export type Recovery = { resetUrl: string } | { adminEmails: string[] };

/**
 * For the operator of a locked-out site. It creates no account, so a mistyped address gives
 * nobody anything: the present admins are returned instead.
 */
export const recoverAdmin = defineService({
  policy: { role: "system" },
  input: z.object({ email: emailField }),
  async run(ctx, { email }): Promise<Recovery> {
    const { db, config } = ctx;
    const [user] = await db.select().from(users).where(eq(users.email, email));
    if (!user) return { adminEmails: await readAdminEmails(ctx) };

    const { token, write } = mintToken(ctx, randomToken(), user.id, "reset-password");
    await commit(ctx, [
      ...(user.confirmedAtMs === null ? await confirm(ctx, user) : []),
      db.insert(userRoles).values({ userId: user.id, role: "admin" }).onConflictDoNothing(),
      db.update(users).set({ suspendedAtMs: null }).where(eq(users.id, user.id)),
      ...removeSecondFactor(ctx, user.id),
      ...(await endSessionsOf(db, user.id)),
      spendTokensOf(ctx, user.id),
      write,
      audit(ctx, "account.recovered", { subjectId: user.id }),
    ]);
    return { resetUrl: `${config.appUrl}/reset-password?token=${token}` };
  },
});

/** Anyone may have signed up with this address, so the password that they chose goes. */
async function confirm(ctx: Context, user: User): Promise<Write[]> {
  const passwordHash = await hashPassword(randomToken());
  return [
    ...initialiseAccount(ctx, user),
    ctx.db.update(users).set({ passwordHash }).where(eq(users.id, user.id)),
  ];
}

async function readAdminEmails({ db }: Context): Promise<string[]> {
  const admins = await db
    .select({ email: users.email })
    .from(userRoles)
    .innerJoin(users, eq(users.id, userRoles.userId))
    .where(eq(userRoles.role, "admin"));
  return admins.map(({ email }) => email);
}
