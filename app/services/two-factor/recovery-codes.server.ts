import { and, eq, exists } from "drizzle-orm";
import { RECOVERY_CODE_USED, TWO_FACTORS } from "~/copy/account-control";
import { newRecoveryCode } from "~/platform/one-time-codes.server";
import { sha256 } from "~/platform/secrets.server";
import { recoveryCodes } from "~db/schema/account-security";
import { audit } from "../audit/record.server";
import { guard, type Write } from "../commit.server";
import type { Context } from "../context.server";
import { notify } from "../notifications/notify.server";
import { Refusal } from "../refusal";
import { throttle } from "../throttle.server";

const CODE_COUNT = 10;

/** Replaces those that the member had. */
export function issueRecoveryCodes(
  { db }: Context,
  userId: string,
): { codes: string[]; writes: Write[] } {
  const codes = Array.from({ length: CODE_COUNT }, newRecoveryCode);
  const writes = [
    db.delete(recoveryCodes).where(eq(recoveryCodes.userId, userId)),
    db.insert(recoveryCodes).values(codes.map((code) => ({ userId, hash: hashOf(userId, code) }))),
  ];
  return { codes, writes };
}

/** Limited by place, so that someone who has the password cannot lock the member out. */
export async function spendRecoveryCode(
  ctx: Context,
  userId: string,
  code: string,
): Promise<Write[]> {
  const { db, clientAddress } = ctx;
  await throttle(ctx, [
    { key: ["recovery-code", userId, clientAddress], max: 20, windowMinutes: 15 },
  ]);
  const isThis = and(
    eq(recoveryCodes.userId, userId),
    eq(recoveryCodes.hash, hashOf(userId, code)),
  );
  const unknown = Refusal.ofField("code", TWO_FACTORS.wrongRecoveryCode);
  if ((await db.$count(recoveryCodes, isThis)) === 0) throw unknown;
  return [
    guard(ctx, exists(db.select().from(recoveryCodes).where(isThis)), unknown),
    db.delete(recoveryCodes).where(isThis),
    notify(ctx, userId, RECOVERY_CODE_USED),
    audit(ctx, "two-factor.recovery-used", { actorId: userId }),
  ];
}

/** Not keyed: these codes are the way in after `APP_SECRET` has changed. */
function hashOf(userId: string, code: string): string {
  return sha256(`${userId}:${code.replaceAll("-", "")}`);
}
