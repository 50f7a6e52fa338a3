import { and, eq, exists, isNotNull, lt } from "drizzle-orm";
import * as z from "zod";
import { TWO_FACTORS } from "~/copy/account-control";
import { stepOfCode } from "~/platform/one-time-codes.server";
import { twoFactors } from "~db/schema/account-security";
import { guard, type Write } from "../commit.server";
import type { Context } from "../context.server";
import { Refusal } from "../refusal";
import { type Limit, refundAttempt, throttle } from "../throttle.server";
import { spendRecoveryCode } from "./recovery-codes.server";
import { unsealSecret } from "./secret.server";

type Factor = typeof twoFactors.$inferSelect;

/** Apps show `123 456`, and recovery codes have dashes. */
export const codeField = z
  .string()
  .overwrite((text) => text.replace(/[\s-]/g, "").toLowerCase())
  .catch("");

export async function findSecondFactor(
  { db }: Context,
  userId: string,
): Promise<Factor | undefined> {
  const isOn = and(eq(twoFactors.userId, userId), isNotNull(twoFactors.enabledAtMs));
  return (await db.select().from(twoFactors).where(isOn))[0];
}

/** The writes that spend `code`, for the batch that it allows. None if the account needs no code. */
export async function checkSecondFactor(
  ctx: Context,
  userId: string,
  code: string,
): Promise<Write[]> {
  const factor = await findSecondFactor(ctx, userId);
  if (!factor) return [];
  if (!code) throw Refusal.ofField("code", TWO_FACTORS.codeNeeded);
  return /^\d{6}$/.test(code)
    ? spendAppCode(ctx, factor, code)
    : spendRecoveryCode(ctx, userId, code);
}

export async function spendAppCode(ctx: Context, factor: Factor, code: string): Promise<Write[]> {
  const { db, nowMs } = ctx;
  const limits = guessLimits(factor.userId);
  await throttle(ctx, limits);

  const secret = unsealSecret(ctx, factor);
  if (!secret) throw Refusal.ofField("code", TWO_FACTORS.unreadableSecret);
  const step = await stepOfCode(secret, code, nowMs);
  if (step === null) throw Refusal.ofField("code", TWO_FACTORS.wrongCode);

  const isThis = and(eq(twoFactors.userId, factor.userId), eq(twoFactors.secret, factor.secret));
  const unused = db
    .select()
    .from(twoFactors)
    .where(and(isThis, lt(twoFactors.lastStep, step)));
  return [
    guard(ctx, exists(unused), Refusal.ofField("code", TWO_FACTORS.usedCode)),
    db.update(twoFactors).set({ lastStep: step }).where(isThis),
    ...limits.map((limit) => refundAttempt(ctx, limit)),
  ];
}

/** By account, wherever the guesses come from: six digits are few. */
function guessLimits(userId: string): Limit[] {
  const advice = TWO_FACTORS.useRecoveryCode;
  return [
    { key: ["app-code", "short", userId], max: 5, windowMinutes: 15, advice },
    { key: ["app-code", "long", userId], max: 15, windowMinutes: 360, advice },
  ];
}
