import { inArray, lte } from "drizzle-orm";
import { alertFirings, alertMessages, telegramInvitations } from "~db/schema/alerts";
import type { Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { tallyFirings } from "../monthly-report/activity.server";

export function purgeAlertLog(
  runtime: Runtime,
  firedBeforeMs: number,
): Record<"alertFiring" | "telegramInvitation", Write[]> {
  const { db, nowMs } = runtime;
  const isOld = lte(alertFirings.firedAtMs, firedBeforeMs);
  const oldIds = db.select({ id: alertFirings.id }).from(alertFirings).where(isOld);
  return {
    alertFiring: [
      tallyFirings(runtime, firedBeforeMs),
      db.delete(alertMessages).where(inArray(alertMessages.firingId, oldIds)),
      db.delete(alertFirings).where(isOld),
    ],
    telegramInvitation: [
      db.delete(telegramInvitations).where(lte(telegramInvitations.expiresAtMs, nowMs)),
    ],
  };
}
