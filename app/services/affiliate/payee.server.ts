import * as z from "zod";
import { AFFILIATE, AFFILIATE_NOTIFICATIONS } from "~/copy/affiliate";
import { FIELDS } from "~/copy/errors";
import { parseIban } from "~/domain/affiliate/iban";
import { decrypt, encrypt } from "~/platform/encryption.server";
import { affiliateAccounts } from "~db/schema/commissions";
import { identityProof, proveIdentity } from "../accounts/prove-identity.server";
import { audit } from "../audit/record.server";
import { commit } from "../commit.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { lineField } from "../fields";
import { notify } from "../notifications/notify.server";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";

type Stored = Pick<typeof affiliateAccounts.$inferSelect, "userId" | "payeeName" | "encryptedIban">;

export interface Payee {
  name: string | null;
  iban: string | null;
}

export function toPayee({ config }: Runtime, account: Stored | undefined): Payee {
  if (!account?.encryptedIban) return { name: null, iban: null };
  const iban = decrypt(config.secret, account.userId, account.encryptedIban);
  return { name: account.payeeName, iban };
}

export const savePayee = defineService({
  policy: OWN_ACCOUNT,
  input: identityProof.extend({
    // The longest name that a SEPA transfer carries.
    payeeName: lineField(70).min(1, FIELDS.required),
    iban: z.string(FIELDS.required),
  }),
  async run(ctx, { payeeName, iban: typed, ...proof }) {
    const { db, actor, config } = ctx;
    const iban = parseIban(typed);
    if (!iban) throw Refusal.ofField("iban", AFFILIATE.badIban);
    const payee = { payeeName, encryptedIban: encrypt(config.secret, actor.id, iban) };
    await commit(ctx, [
      ...(await proveIdentity(ctx, proof)),
      db
        .insert(affiliateAccounts)
        .values({ userId: actor.id, ...payee })
        .onConflictDoUpdate({ target: affiliateAccounts.userId, set: payee }),
      notify(ctx, actor.id, AFFILIATE_NOTIFICATIONS.payeeChanged),
      audit(ctx, "affiliate.payee-changed"),
    ]);
  },
});
