import { planSteps, type Step } from "~/domain/agent/language/plan";
import { understand } from "~/domain/agent/language/understand";
import { DAY_MS } from "~/domain/durations";
import { parisYear, parisYearStartMs } from "~/domain/paris";
import { markets } from "~db/schema/markets";
import type { Runtime } from "../context.server";
import type { Inquiry } from "./inquiry";

/** What the question calls for, by rules alone. */
export async function planInquiry(ctx: Runtime, inquiry: Inquiry): Promise<Step[]> {
  const { history, question, specialist } = inquiry;
  const year = parisYear(ctx.nowMs);
  const today = { year, dayOfYear: Math.floor((ctx.nowMs - parisYearStartMs(year)) / DAY_MS) + 1 };
  const rows = await ctx.db.selectDistinct({ base: markets.base }).from(markets);
  const setting = { listed: new Set(rows.map(({ base }) => base)), today, specialist };
  const { requests, topic } = understand(
    [...history.map((turn) => turn.question), question],
    setting,
  );
  return planSteps(requests, topic);
}
