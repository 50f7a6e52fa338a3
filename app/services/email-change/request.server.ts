import { and, eq, isNotNull } from "drizzle-orm";
import { EMAIL_CHANGE } from "~/copy/account-control";
import { ACCOUNTS } from "~/copy/accounts";
import { HOUR_MS } from "~/domain/durations";
import { sha256 } from "~/platform/secrets.server";
import { emailChanges } from "~db/schema/account-security";
import { users } from "~db/schema/accounts";
import { identityProof, proveIdentity } from "../accounts/prove-identity.server";
import { audit } from "../audit/record.server";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { emailField, noInput } from "../fields";
import { queueLetter } from "../outbox/queue-letter.server";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { throttle } from "../throttle.server";
import { cancelEmailChanges, LINK_HOURS, tokenOfChange } from "./pending.server";

export const requestEmailChange = defineService({
  policy: OWN_ACCOUNT,
  input: identityProof.extend({ newEmail: emailField }),
  async run(ctx, { newEmail, ...typed }) {
    const { db, actor, nowMs } = ctx;
    if (newEmail === actor.email) throw Refusal.ofField("newEmail", EMAIL_CHANGE.same);
    const proof = await proveIdentity(ctx, typed);
    const isTaken = and(eq(users.email, newEmail), isNotNull(users.confirmedAtMs));
    if ((await db.$count(users, isTaken)) > 0)
      throw Refusal.ofField("newEmail", ACCOUNTS.alreadyRegistered, "conflict");
    await throttle(ctx, [
      { key: ["email-change", "by", actor.id], max: 5, windowMinutes: 60 },
      { key: ["email-change", "to", newEmail], max: 5, windowMinutes: 60 },
    ]);

    const userId = actor.id;
    const changeId = crypto.randomUUID();
    await commit(ctx, [
      ...proof,
      cancelEmailChanges(ctx, userId),
      db.insert(emailChanges).values({
        id: changeId,
        userId,
        oldEmail: actor.email,
        newEmail,
        tokenHash: sha256(tokenOfChange(ctx, changeId)),
        status: "pending",
        expiresAtMs: nowMs + LINK_HOURS * HOUR_MS,
      }),
      queueLetter(ctx, { kind: "email-change", step: "link", userId, changeId }),
      queueLetter(ctx, { kind: "email-change", step: "asked", userId, changeId }),
      audit(ctx, "account.email-change-asked"),
    ]);
  },
});

export const cancelEmailChange = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  run: (ctx) =>
    commit(ctx, [
      cancelEmailChanges(ctx, ctx.actor.id),
      audit(ctx, "account.email-change-cancelled"),
    ]),
});
