import { count, eq } from "drizzle-orm";
import { totpUri } from "~/platform/one-time-codes.server";
import { drawQrCode, type QrCode } from "~/platform/qr-code.server";
import { recoveryCodes, twoFactors } from "~db/schema/account-security";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { unsealSecret } from "./secret.server";

export type Enrolment = { state: "pending"; secret: string; uri: string; qrCode: QrCode };

/** Once it is on, the secret is never shown again. */
export type TwoFactorsView =
  { state: "off" } | Enrolment | { state: "on"; enabledAtMs: number; codesLeft: number };

export const readTwoFactors = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run(ctx): Promise<TwoFactorsView> {
    const { db, actor, settings } = ctx;
    const [[factor], [codes]] = await db.batch([
      db.select().from(twoFactors).where(eq(twoFactors.userId, actor.id)),
      db.select({ left: count() }).from(recoveryCodes).where(eq(recoveryCodes.userId, actor.id)),
    ]);
    if (factor?.enabledAtMs)
      return { state: "on", enabledAtMs: factor.enabledAtMs, codesLeft: codes?.left ?? 0 };

    const secret = factor && unsealSecret(ctx, factor);
    if (!secret) return { state: "off" };
    const uri = totpUri(settings.brand.name, actor.email, secret);
    return { state: "pending", secret, uri, qrCode: drawQrCode(uri) };
  },
});
