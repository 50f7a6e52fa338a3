import { eq } from "drizzle-orm";
import * as z from "zod";
import { ACCOUNTS } from "~/copy/accounts";
import { hashPassword } from "~/platform/passwords.server";
import { endSessionsOf } from "~/platform/sessions.server";
import { users } from "~db/schema/accounts";
import { audit } from "../audit/record.server";
import type { Write } from "../commit.server";
import type { Context } from "../context.server";
import { cancelEmailChanges } from "../email-change/pending.server";
import { passwordField } from "../fields";
import { queueLetter } from "../outbox/queue-letter.server";
import { Refusal } from "../refusal";
import { type Admission, admit } from "./admit.server";
import { spendTokensOf, type User } from "./email-tokens.server";
import { requireLongEnough } from "./password-rules.server";

export const newPassword = z.object({
  password: passwordField.default(""),
  passwordConfirmation: passwordField.default(""),
});

/** Ends every session and link of the account, opens a new session, and tells the owner. */
export async function replacePassword(
  ctx: Context,
  user: User,
  { password, passwordConfirmation }: z.output<typeof newPassword>,
  prove: () => Promise<Write[]>,
): Promise<Admission> {
  if (password !== passwordConfirmation) {
    throw Refusal.ofField("passwordConfirmation", ACCOUNTS.passwordsDiffer);
  }
  requireLongEnough(ctx, password);

  const proof = await prove();
  const passwordHash = await hashPassword(password);
  return admit(ctx, { ...user, passwordHash }, [
    ...proof,
    cancelEmailChanges(ctx, user.id),
    spendTokensOf(ctx, user.id),
    ...(await endSessionsOf(ctx.db, user.id)),
    ctx.db.update(users).set({ passwordHash }).where(eq(users.id, user.id)),
    audit(ctx, "account.password-changed", { actorId: user.id }),
    queueLetter(ctx, { kind: "password-changed", userId: user.id }),
  ]);
}
