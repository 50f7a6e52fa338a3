import { ERASURE } from "~/copy/account-control";
import { identityProof, proveIdentity } from "../accounts/prove-identity.server";
import { audit } from "../audit/record.server";
import { endSubscriptionOnErasure } from "../billing/requests/end-on-erasure.server";
import { commit, type Write } from "../commit.server";
import type { Context } from "../context.server";
import { defineService } from "../define.server";
import { checkboxField } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { requireOtherAdmin } from "../users/guards.server";
import type { Owner } from "./holding";
import { MEMBER_DATA } from "./register";

export const deleteOwnAccount = defineService({
  policy: OWN_ACCOUNT,
  input: identityProof.extend({ isSure: checkboxField }),
  async run(ctx, { isSure, ...typed }) {
    if (!isSure) throw new Refusal("invalid", ERASURE.notAccepted);
    await eraseMember(ctx, ctx.actor, await proveIdentity(ctx, typed));
  },
});

/** One batch, so that an account is whole or gone. `proof` shows that the caller may. */
export async function eraseMember(ctx: Context, owner: Owner, proof: Write[]): Promise<void> {
  const { db } = ctx;
  const erasures = MEMBER_DATA.toReversed().flatMap(({ table, belongs, fate }): Write[] => {
    if (fate.kind === "kept") return [];
    if (fate.kind === "erased") return [db.delete(table).where(belongs(owner))];
    return [db.update(table).set(fate.set).where(belongs(owner))];
  });
  await commit(ctx, [
    ...proof,
    requireOtherAdmin(ctx, owner.id, ERASURE.lastAdmin),
    ...erasures,
    ...endSubscriptionOnErasure(ctx, owner.id),
    audit(ctx, "account.erased", { subjectId: owner.id }),
  ]);
}
