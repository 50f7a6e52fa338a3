import { and, eq, isNotNull, isNull } from "drizzle-orm";
import * as z from "zod";
import { REQUESTS } from "~/copy/contract-requests";
import { FIELDS } from "~/copy/errors";
import { CODE_LENGTH, codeFromBytes } from "~/domain/affiliate-code";

import { NOTICE_KINDS, terminations } from "~/domain/billing/requests";
import { users } from "~db/schema/accounts";
import { billingSubscriptions, contractRequests } from "~db/schema/billing";
import { commit, type Write } from "../../commit.server";
import type { Context } from "../../context.server";
import { defineService } from "../../define.server";
import { emailField, lineField } from "../../fields";
import { Refusal } from "../../refusal";
import { type Limit, throttle } from "../../throttle.server";
import { queueNotice } from "../queue-notice.server";
import {
  type ContractRequest,
  findRequest,
  receiptToken,
  tokenInput,
  toReceipt,
} from "./receipt.server";

const noticeInput = z.object({
  kind: z.enum(NOTICE_KINDS, FIELDS.unknownChoice),
  name: lineField(100).min(1, FIELDS.required),
  email: emailField,
});

/** The summary shown before notifying. It describes a contract to its signed-in owner alone. */
export const reviewRequest = defineService({
  policy: { role: "anyone" },
  input: noticeInput,
  async run(ctx, { kind, name, email }) {
    const ownerId = signedInOwner(ctx, email);
    const own = ownerId
      ? await ctx.db
          .select()
          .from(billingSubscriptions)
          .where(eq(billingSubscriptions.userId, ownerId))
      : [];
    const termination =
      terminations(kind, ctx.nowMs, own).find(
        ({ subscription }) => subscription.state !== "ended",
      ) ?? null;
    return { name, email, isOwner: ownerId !== null, termination };
  },
});

export type RequestReview = Awaited<ReturnType<typeof reviewRequest>>;

/**
 * Stores the notice with its time, whatever the state of Stripe. Someone who is not signed in gets
 * the same answer for any address, and confirms from its inbox.
 */
export const fileRequest = defineService({
  policy: { role: "anyone" },
  input: noticeInput,
  async run(ctx, notice) {
    const { db, nowMs } = ctx;
    const ownerId = signedInOwner(ctx, notice.email);
    await throttle(ctx, limits(ctx, ownerId, notice.email));
    const [user] = await db
      .select({ id: users.id })
      .from(users)
      .where(and(eq(users.email, notice.email), isNotNull(users.confirmedAtMs)));

    const request = newRequest(nowMs, { ...notice, userId: user?.id ?? null });
    await commit(ctx, [
      db.insert(contractRequests).values(request),
      ...(ownerId ? [confirmation(ctx, request.id)] : []),
      ...(user ? [queueNotice(ctx, "request-received", request.id)] : []),
    ]);
    const token = ownerId && receiptToken(ctx, request.id);
    return { receipt: toReceipt(request, nowMs), token };
  },
});

export const confirmRequest = defineService({
  policy: { role: "anyone" },
  input: tokenInput,
  async run(ctx, { token }) {
    const request = await findRequest(ctx, token);
    const { status } = toReceipt(request, ctx.nowMs);
    if (status === "expired") throw new Refusal("conflict", REQUESTS.expiredLink);
    await commit(ctx, [confirmation(ctx, request.id)]);
  },
});

export function newRequest(
  requestedAtMs: number,
  notice: Pick<ContractRequest, "kind" | "userId" | "name" | "email">,
): ContractRequest {
  const id = codeFromBytes(crypto.getRandomValues(new Uint8Array(CODE_LENGTH)));
  const untouched = { confirmedAtMs: null, dueAtMs: null, outcome: null, endsAtMs: null };
  return { id, ...notice, requestedAtMs, ...untouched, refundedCents: 0 };
}

function confirmation({ db, nowMs }: Context, id: string): Write {
  return {
    statement: db
      .update(contractRequests)
      .set({ confirmedAtMs: nowMs, dueAtMs: nowMs })
      .where(and(eq(contractRequests.id, id), isNull(contractRequests.confirmedAtMs))),
    job: { kind: "carry-out-request", id },
  };
}

function signedInOwner({ actor }: Context, email: string): string | null {
  return actor.kind === "member" && actor.email === email ? actor.id : null;
}

/** A stranger cannot use up the owner's share, and each of their tries mails a link that works. */
function limits({ clientAddress }: Context, ownerId: string | null, email: string): Limit[] {
  if (ownerId) return [{ key: ["contract-request", ownerId], max: 10, windowMinutes: 60 }];
  const advice = REQUESTS.signInInstead;
  return [
    { key: ["contract-request", "from", clientAddress], max: 20, windowMinutes: 60, advice },
    { key: ["contract-request", "to", email], max: 5, windowMinutes: 60, advice },
  ];
}
