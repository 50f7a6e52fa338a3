import { and, eq, gt, notExists, sql } from "drizzle-orm";
import * as z from "zod";
import { describeAlertProblem, WEBHOOKS } from "~/copy/intel/webhooks";
import { SECOND_MS } from "~/domain/durations";
import { readAlert } from "~/domain/intel/read-alert";
import { RETRY_WINDOW_SECONDS, WEBHOOK_LIMITS } from "~/domain/intel/webhooks";
import { sha256 } from "~/platform/secrets.server";
import { webhookDeliveries } from "~db/schema/intel";
import { commit, commitUnless, guard } from "../commit.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { Refusal } from "../refusal";
import { countAttempt, isUnder, tooMany } from "../throttle.server";
import { authenticate, type Proof } from "./authenticate.server";

export type Receipt = "accepted" | "duplicate";

type Delivery = typeof webhookDeliveries.$inferInsert;

/** Logs a delivery and leaves its publication to a job: TradingView waits three seconds at most. */
export const receiveDelivery = defineService({
  policy: { role: "anyone" },
  input: z.custom<Proof>(),
  async run(ctx, proof): Promise<Receipt> {
    const { sourceId, headers, bytes } = proof;
    const { kind, secret } = await authenticate(ctx, proof);
    const body = new TextDecoder().decode(bytes).replaceAll(secret, "[secret]");
    const alert = readAlert(kind, body);
    const isRejected = "reason" in alert;

    // A refused message does not spend its id, which the corrected one will bear.
    const messageId = kind === "signed" && !isRejected ? headers["webhook-id"] : undefined;
    const delivery: Delivery = {
      id: crypto.randomUUID(),
      sourceId,
      fingerprint: sha256(JSON.stringify([sourceId, messageId ?? { body }])),
      // SQLite would end the text at a NUL.
      body: body.replaceAll("\0", "\uFFFD"),
      status: isRejected ? "rejected" : "pending",
      receivedAtMs: ctx.nowMs,
    };
    const sinceMs = messageId ? 0 : ctx.nowMs - RETRY_WINDOW_SECONDS * SECOND_MS;
    const receipt = await record(ctx, delivery, sinceMs);
    if (isRejected) throw new Refusal("invalid", describeAlertProblem(alert));
    return receipt;
  },
});

/** Adds the delivery to the log, unless its fingerprint has been seen since `sinceMs`. */
async function record(runtime: Runtime, delivery: Delivery, sinceMs: number): Promise<Receipt> {
  const { db } = runtime;
  const { id, sourceId, status } = delivery;
  const { fingerprint, receivedAtMs, repeats } = webhookDeliveries;
  const quota = { key: ["webhook", sourceId], windowMinutes: 1 };
  const isOriginal = and(eq(fingerprint, delivery.fingerprint), gt(receivedAtMs, sinceMs));
  const repeated = new Refusal("conflict", WEBHOOKS.alreadyReceived);
  const isNew = await commitUnless(runtime, repeated, [
    guard(runtime, isUnder(runtime, quota, WEBHOOK_LIMITS.perMinute), tooMany(quota)),
    guard(runtime, notExists(db.select().from(webhookDeliveries).where(isOriginal)), repeated),
    countAttempt(runtime, quota),
    {
      statement: db.insert(webhookDeliveries).values(delivery),
      job: status === "pending" ? { kind: "publish-delivery", id } : undefined,
    },
  ]);
  if (isNew) return "accepted";

  const countRepeat = db.update(webhookDeliveries).set({ repeats: sql`${repeats} + 1` });
  await commit(runtime, [countAttempt(runtime, quota), countRepeat.where(isOriginal)]);
  return "duplicate";
}
