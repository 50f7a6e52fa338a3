import { and, eq, exists, type SQL } from "drizzle-orm";
import * as z from "zod";
import { EMAIL_CHANGE } from "~/copy/account-control";
import { ACCOUNTS } from "~/copy/accounts";
import { sha256 } from "~/platform/secrets.server";
import { emailChanges } from "~db/schema/account-security";
import { users } from "~db/schema/accounts";
import { discardSignUps } from "../accounts/discard-sign-ups.server";
import { spendTokensOf, tokenField } from "../accounts/email-tokens.server";
import { checkPassword } from "../accounts/prove-identity.server";
import { audit } from "../audit/record.server";
import { commit, guard } from "../commit.server";
import type { Context } from "../context.server";
import { defineService } from "../define.server";
import { passwordField } from "../fields";
import { queueLetter } from "../outbox/queue-letter.server";
import { Refusal } from "../refusal";
import { isPending } from "./pending.server";

/** Spends nothing. Null when the link no longer works. */
export const inspectEmailChange = defineService({
  policy: { role: "anyone" },
  input: z.object({ token: tokenField }),
  async run(ctx, { token }) {
    const [change] = await ctx.db.select().from(emailChanges).where(isOpenedBy(ctx, token));
    return change
      ? { newEmail: change.newEmail, asksPassword: !isSignedInAs(ctx, change.userId) }
      : null;
  },
});

/** Signs nobody in, so it is no way round a second factor. */
export const confirmEmailChange = defineService({
  policy: { role: "anyone" },
  input: z.object({ token: tokenField, currentPassword: passwordField.optional() }),
  async run(ctx, { token, currentPassword }) {
    const { db } = ctx;
    const deadLink = new Refusal("invalid", EMAIL_CHANGE.deadLink);
    const [change] = await db.select().from(emailChanges).where(isOpenedBy(ctx, token));
    if (!change) throw deadLink;

    const { id: changeId, userId, newEmail } = change;
    await commit(ctx, [
      // After a typing mistake, the link reaches a stranger.
      ...(isSignedInAs(ctx, userId) ? [] : await checkPassword(ctx, userId, currentPassword)),
      guard(ctx, exists(db.select().from(emailChanges).where(isOpenedBy(ctx, token))), deadLink),
      ...discardSignUps(ctx, eq(users.email, newEmail)),
      {
        statement: db.update(users).set({ email: newEmail }).where(eq(users.id, userId)),
        refusal: new Refusal("conflict", ACCOUNTS.alreadyRegistered),
      },
      db.update(emailChanges).set({ status: "done" }).where(eq(emailChanges.id, changeId)),
      spendTokensOf(ctx, userId),
      queueLetter(ctx, { kind: "email-change", step: "done", userId, changeId }),
      audit(ctx, "account.email-changed", { actorId: userId }),
    ]);
  },
});

function isOpenedBy(ctx: Context, token: string): SQL | undefined {
  return and(eq(emailChanges.tokenHash, sha256(token)), isPending(ctx));
}

function isSignedInAs({ actor }: Context, userId: string): boolean {
  return actor.kind === "member" && actor.id === userId;
}
