import { and, desc, eq, gte, lt } from "drizzle-orm";
import * as z from "zod";
import type { ImportFailure } from "~/copy/analytics";
import type { FeatureUse } from "~/domain/analytics/features";
import {
  addFunnels,
  cohortStarts,
  type FunnelDay,
  PERIOD_IDS,
  toCohorts,
} from "~/domain/analytics/funnel";
import { monthOf } from "~/domain/billing/months";
import type { TimeRange } from "~/domain/candles/slice";
import { DAY_MS } from "~/domain/durations";
import type { Database, Query } from "~db/client";
import { importFailures } from "~db/schema/imports";
import { featureMonths, funnelDays } from "~db/schema/measurements";
import { defineService } from "../define.server";
import { type Measured, selectMeasurement } from "../operations/measurements.server";
import { pageField } from "../paging";
import { ADMIN_ONLY } from "../policy.server";
import { searchField } from "../search";
import { sumWhere } from "../sql.server";

/** Roll-ups alone: the rows read depend on the period, and not on the number of members. */
export function selectUsage(
  db: Database,
  { fromMs, toMs }: TimeRange,
  month: string,
): [Query<Measured<"usage">[]>, Query<FunnelDay[]>, Query<FeatureUse[]>, Query<ImportFailure[]>] {
  const { feature, members, active } = featureMonths;
  const { format, reason, dayMs } = importFailures;
  return [
    selectMeasurement(db, "usage"),
    db
      .select()
      .from(funnelDays)
      .where(and(gte(funnelDays.dayMs, fromMs), lt(funnelDays.dayMs, toMs))),
    db
      .select({ feature, members, active })
      .from(featureMonths)
      .where(eq(featureMonths.month, month))
      .orderBy(desc(members), feature),
    db
      .select({ format, reason, files: sumWhere(importFailures.files) })
      .from(importFailures)
      .where(and(gte(dayMs, fromMs), lt(dayMs, toMs)))
      .groupBy(format, reason)
      .orderBy(({ files }) => [desc(files), format, reason]),
  ];
}

export const readAnalytics = defineService({
  policy: ADMIN_ONLY,
  input: z.object({
    period: z.enum(PERIOD_IDS).catch("30d"),
    search: searchField,
    page: pageField,
  }),
  async run({ db, nowMs }, { period, search, page }) {
    const startsMs = cohortStarts(period, nowMs);
    const month = monthOf(nowMs);
    const range = { fromMs: Math.min(...startsMs), toMs: nowMs + DAY_MS };
    const [[counted], days, features, failures] = await db.batch(selectUsage(db, range, month));
    return {
      period,
      search,
      page,
      month,
      countedAtMs: counted?.atMs ?? null,
      members: counted?.value.members ?? 0,
      funnel: addFunnels(days),
      cohorts: toCohorts(days, startsMs),
      features,
      failures,
    };
  },
});
