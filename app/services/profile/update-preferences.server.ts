import { eq } from "drizzle-orm";
import * as z from "zod";
import { MEMBERS } from "~/copy/members";
import { timeZones } from "~/domain/time-zones";
import { preferences } from "~db/schema/members";
import { audit } from "../audit/record.server";
import { rescheduleBrief } from "../brief/subscription.server";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { currencyField, numberField } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";

export const updatePreferences = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({
    currency: currencyField,
    timeZone: z
      .string(MEMBERS.unknownTimeZone)
      .refine((name) => timeZones().includes(name), MEMBERS.unknownTimeZone),
    riskPerTradePercent: numberField(0.01, 10),
    maxPositionPercent: numberField(1, 100),
  }),
  run(ctx, { currency, timeZone, riskPerTradePercent, maxPositionPercent }) {
    const chosen = {
      currency,
      timeZone,
      riskPerTradeBps: Math.round(riskPerTradePercent * 100),
      maxPositionBps: Math.round(maxPositionPercent * 100),
    };
    return commit(ctx, [
      ctx.db.update(preferences).set(chosen).where(eq(preferences.userId, ctx.actor.id)),
      ...(timeZone === ctx.actor.preferences.timeZone ? [] : [rescheduleBrief(ctx, timeZone)]),
      audit(ctx, "account.preferences-changed"),
    ]);
  },
});
