import { count, eq, inArray, sql } from "drizzle-orm";
import { ERRORS } from "~/copy/errors";
import { candleOpenMs } from "~/domain/candles/timeframe";
import { DAY_MS } from "~/domain/durations";
import { users } from "~db/schema/accounts";
import { affiliateClicks, affiliateCodes, affiliateConversions } from "~db/schema/affiliate";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";

const RECENT_DAYS = 30;

export interface AffiliateDay {
  dayMs: number;
  clicks: number;
  signUps: number;
}

/** Counts alone: the people referred are never identified. */
export const summariseReferrals = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run({ db, actor, config, nowMs }) {
    const ownCodes = db
      .select({ code: affiliateCodes.code })
      .from(affiliateCodes)
      .where(eq(affiliateCodes.userId, actor.id));
    const { createdAtMs } = affiliateConversions;
    const signUpDay = sql<number>`${createdAtMs} - ${createdAtMs} % ${DAY_MS}`;

    const [[own], clickDays, signUpDays] = await db.batch([
      ownCodes,
      db
        .select({ dayMs: affiliateClicks.dayMs, total: count() })
        .from(affiliateClicks)
        .where(inArray(affiliateClicks.code, ownCodes))
        .groupBy(affiliateClicks.dayMs),
      db
        .select({ dayMs: signUpDay, total: count(), confirmed: count(users.confirmedAtMs) })
        .from(affiliateConversions)
        .innerJoin(users, eq(users.id, affiliateConversions.userId))
        .where(inArray(affiliateConversions.code, ownCodes))
        .groupBy(({ dayMs }) => dayMs),
    ]);
    if (!own) throw new Refusal("not_found", ERRORS.notFound);

    const todayMs = candleOpenMs("1d", nowMs);
    const recent = Array.from({ length: RECENT_DAYS }, (_, age): AffiliateDay => {
      const dayMs = todayMs - age * DAY_MS;
      return { dayMs, clicks: totalOn(clickDays, dayMs), signUps: totalOn(signUpDays, dayMs) };
    });
    return {
      code: own.code,
      link: `${config.appUrl}/?ref=${own.code}`,
      clicks: clickDays.reduce((sum, day) => sum + day.total, 0),
      signUps: signUpDays.reduce((sum, day) => sum + day.total, 0),
      confirmed: signUpDays.reduce((sum, day) => sum + day.confirmed, 0),
      activeDays: recent.filter(({ clicks, signUps }) => clicks + signUps > 0),
    };
  },
});

function totalOn(days: { dayMs: number; total: number }[], dayMs: number): number {
  return days.find((day) => day.dayMs === dayMs)?.total ?? 0;
}
