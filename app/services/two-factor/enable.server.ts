import { and, eq, isNull, type SQL } from "drizzle-orm";
import { TWO_FACTORS } from "~/copy/account-control";
import { newTotpSecret } from "~/platform/one-time-codes.server";
import { twoFactors } from "~db/schema/account-security";
import { checkPassword, identityProof } from "../accounts/prove-identity.server";
import { audit } from "../audit/record.server";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { queueLetter } from "../outbox/queue-letter.server";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { endOtherSessionsOf } from "../sessions/end.server";
import { spendAppCode } from "./check-code.server";
import { issueRecoveryCodes } from "./recovery-codes.server";
import { sealSecret } from "./secret.server";

function isPendingFor(userId: string): SQL | undefined {
  return and(eq(twoFactors.userId, userId), isNull(twoFactors.enabledAtMs));
}

/** Draws a secret, which protects nothing until `enableTwoFactors`. */
export const startTwoFactors = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  run(ctx) {
    const userId = ctx.actor.id;
    const secret = sealSecret(ctx, userId, newTotpSecret());
    return commit(ctx, [
      ctx.db.delete(twoFactors).where(isPendingFor(userId)),
      {
        statement: ctx.db.insert(twoFactors).values({ userId, secret }),
        refusal: new Refusal("conflict", TWO_FACTORS.alreadyOn),
      },
    ]);
  },
});

/** Returns the recovery codes, which are never shown again. */
export const enableTwoFactors = defineService({
  policy: OWN_ACCOUNT,
  input: identityProof,
  async run(ctx, { currentPassword, code }) {
    const { db, actor, nowMs } = ctx;
    const [pending] = await db.select().from(twoFactors).where(isPendingFor(actor.id));
    if (!pending) throw new Refusal("conflict", TWO_FACTORS.notStarted);

    const { codes, writes } = issueRecoveryCodes(ctx, actor.id);
    await commit(ctx, [
      ...(await checkPassword(ctx, actor.id, currentPassword)),
      ...(await spendAppCode(ctx, pending, code)),
      db.update(twoFactors).set({ enabledAtMs: nowMs }).where(eq(twoFactors.userId, actor.id)),
      ...writes,
      endOtherSessionsOf(ctx),
      audit(ctx, "two-factor.enabled"),
      queueLetter(ctx, { kind: "two-factors", userId: actor.id, isOn: true }),
    ]);
    return codes;
  },
});
