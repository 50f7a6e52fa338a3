import { and, count, desc, eq, gte, inArray, sql } from "drizzle-orm";
import { ERRORS } from "~/copy/errors";
import { sumOf } from "~/domain/billing/amounts";
import { candleOpenMs } from "~/domain/candles/timeframe";
import { DAY_MS } from "~/domain/durations";
import { users } from "~db/schema/accounts";
import { affiliateClicks, affiliateCodes, affiliateConversions } from "~db/schema/affiliate";
import { affiliateAccounts, affiliatePayers } from "~db/schema/commissions";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";

const RECENT_DAYS = 30;

export interface Funnel {
  clicks: number;
  signUps: number;
  confirmed: number;
  payers: number;
}

/** Counts alone: the people referred are never identified. */
export const summariseReferrals = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run({ db, actor, config, settings, nowMs }) {
    const isOwn = eq(affiliateCodes.userId, actor.id);
    const ownCodes = db.select({ code: affiliateCodes.code }).from(affiliateCodes).where(isOwn);
    const ownClicks = inArray(affiliateClicks.code, ownCodes);
    const { code: signUpCode, createdAtMs } = affiliateConversions;
    const firstDayMs = candleOpenMs("1d", nowMs) - (RECENT_DAYS - 1) * DAY_MS;

    const [codes, clicks, signUps, payers, clickDays, signUpDays, [account]] = await db.batch([
      db
        .select()
        .from(affiliateCodes)
        .where(isOwn)
        .orderBy(desc(affiliateCodes.chosenAtMs), affiliateCodes.campaign),
      db
        .select({ code: affiliateClicks.code, total: count() })
        .from(affiliateClicks)
        .where(ownClicks)
        .groupBy(affiliateClicks.code),
      db
        .select({ code: signUpCode, total: count(), confirmed: count(users.confirmedAtMs) })
        .from(affiliateConversions)
        .innerJoin(users, eq(users.id, affiliateConversions.userId))
        .where(inArray(signUpCode, ownCodes))
        .groupBy(signUpCode),
      db
        .select({ code: affiliatePayers.code, total: count() })
        .from(affiliatePayers)
        .where(eq(affiliatePayers.userId, actor.id))
        .groupBy(affiliatePayers.code),
      db
        .select({ dayMs: affiliateClicks.dayMs, total: count() })
        .from(affiliateClicks)
        .where(and(ownClicks, gte(affiliateClicks.dayMs, firstDayMs)))
        .groupBy(affiliateClicks.dayMs),
      db
        .select({ dayMs: sql<number>`${createdAtMs} - ${createdAtMs} % ${DAY_MS}`, total: count() })
        .from(affiliateConversions)
        .where(and(inArray(signUpCode, ownCodes), gte(createdAtMs, firstDayMs)))
        .groupBy(({ dayMs }) => dayMs),
      db.select().from(affiliateAccounts).where(eq(affiliateAccounts.userId, actor.id)),
    ]);
    const main = codes.find(({ campaign }) => campaign === null);
    if (!main) throw new Refusal("not_found", ERRORS.notFound);

    function funnelOf(code?: string): Funnel {
      const only = <R extends { code: string }>(rows: R[]): R[] =>
        rows.filter((row) => code === undefined || row.code === code);
      return {
        clicks: sumOf(only(clicks), (row) => row.total),
        signUps: sumOf(only(signUps), (row) => row.total),
        confirmed: sumOf(only(signUps), (row) => row.confirmed),
        payers: sumOf(only(payers), (row) => row.total),
      };
    }

    const linkOf = (code: string): string => `${config.appUrl}/?ref=${code}`;
    return {
      code: main.code,
      link: linkOf(main.code),
      terms: { ...settings.commissions, rateBps: account?.rateBps ?? settings.commissions.rateBps },
      funnel: funnelOf(),
      links: codes.map(({ code, campaign }) => ({
        code,
        campaign,
        link: linkOf(code),
        ...funnelOf(code),
      })),
      days: Array.from({ length: RECENT_DAYS }, (_, index) => {
        const dayMs = firstDayMs + index * DAY_MS;
        return { dayMs, clicks: totalOn(clickDays, dayMs), signUps: totalOn(signUpDays, dayMs) };
      }),
    };
  },
});

export type ReferralSummary = Awaited<ReturnType<typeof summariseReferrals>>;

function totalOn(days: { dayMs: number; total: number }[], dayMs: number): number {
  return days.find((day) => day.dayMs === dayMs)?.total ?? 0;
}
