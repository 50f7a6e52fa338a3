import { eq } from "drizzle-orm";
import { TWO_FACTORS } from "~/copy/account-control";
import { recoveryCodes, twoFactors } from "~db/schema/account-security";
import { identityProof, proveIdentity } from "../accounts/prove-identity.server";
import { audit } from "../audit/record.server";
import { commit, type Write } from "../commit.server";
import type { Context } from "../context.server";
import { defineService } from "../define.server";
import { queueLetter } from "../outbox/queue-letter.server";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { issueRecoveryCodes } from "./recovery-codes.server";

export const renewRecoveryCodes = defineService({
  policy: OWN_ACCOUNT,
  input: identityProof,
  async run(ctx, proof) {
    if (!ctx.actor.hasTwoFactors) throw new Refusal("conflict", TWO_FACTORS.notOn);
    const { codes, writes } = issueRecoveryCodes(ctx, ctx.actor.id);
    await commit(ctx, [
      ...(await proveIdentity(ctx, proof)),
      ...writes,
      audit(ctx, "two-factor.codes-renewed"),
    ]);
    return codes;
  },
});

export const disableTwoFactors = defineService({
  policy: OWN_ACCOUNT,
  input: identityProof,
  async run(ctx, proof) {
    if (!ctx.actor.hasTwoFactors) throw new Refusal("conflict", TWO_FACTORS.notOn);
    await commit(ctx, [
      ...(await proveIdentity(ctx, proof)),
      ...removeSecondFactor(ctx, ctx.actor.id),
      audit(ctx, "two-factor.disabled"),
    ]);
  },
});

export function removeSecondFactor(ctx: Context, userId: string): Write[] {
  return [
    ctx.db.delete(recoveryCodes).where(eq(recoveryCodes.userId, userId)),
    ctx.db.delete(twoFactors).where(eq(twoFactors.userId, userId)),
    queueLetter(ctx, { kind: "two-factors", userId, isOn: false }),
  ];
}
