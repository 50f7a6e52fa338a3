import { and, eq, ne, type SQL } from "drizzle-orm";
import * as z from "zod";
import { ALERTS } from "~/copy/alerts/messages";
import { isOnOneMarket } from "~/domain/alerts/alert";
import { hasReached, NO_TRIPWIRE, tripwireFor } from "~/domain/alerts/tripwire";
import { alerts } from "~db/schema/alerts";
import { markets } from "~db/schema/markets";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { Refusal } from "../refusal";
import { requireOpenMarket } from "../watchlist/open-markets.server";
import { ARM_ALERTS, STOP_ALERTS } from "./create.server";
import type { Alert } from "./firing/candidates.server";
import { selectLastPrices } from "./last-price.server";

const oneAlert = z.object({ alertId: z.string(ALERTS.unknown) });

export const pauseAlert = defineService({
  policy: STOP_ALERTS,
  input: oneAlert,
  async run(ctx, { alertId }) {
    const { db } = ctx;
    const pause = db
      .update(alerts)
      .set({ status: "paused", ...NO_TRIPWIRE })
      .where(and(isOwn(ctx, alertId), eq(alerts.status, "active")));
    const [, [alert]] = await db.batch([
      pause,
      db.select({ id: alerts.id, status: alerts.status }).from(alerts).where(isOwn(ctx, alertId)),
    ]);
    if (!alert) throw new Refusal("not_found", ALERTS.unknown);
    return alert;
  },
});

/** Also arms again an alert that has fired. What happened meanwhile fires nothing. */
export const resumeAlert = defineService({
  policy: ARM_ALERTS,
  input: oneAlert,
  async run(ctx, { alertId }) {
    const { db } = ctx;
    const [alert] = await db.select().from(alerts).where(isOwn(ctx, alertId));
    if (!alert) throw new Refusal("not_found", ALERTS.unknown);
    if (isOnOneMarket(alert.target)) requireOpenMarket(ctx.actor, alert.target);
    await db
      .update(alerts)
      .set({ status: "active", isFeedLate: false, ...(await armingOf(ctx, alert)) })
      .where(and(isOwn(ctx, alertId), ne(alerts.status, "active")));
    return { id: alertId };
  },
});

export const deleteAlert = defineService({
  policy: STOP_ALERTS,
  input: oneAlert,
  async run(ctx, { alertId }) {
    const [deleted] = await ctx.db
      .delete(alerts)
      .where(isOwn(ctx, alertId))
      .returning({ id: alerts.id });
    if (!deleted) throw new Refusal("not_found", ALERTS.unknown);
    return deleted;
  },
});

async function armingOf(ctx: Context, alert: Alert): Promise<Partial<Alert>> {
  const { rule, target } = alert;
  // A price alert's cooldown in progress is in `armedAtMs`, and a pause does not cut it short.
  const armedAtMs = Math.max(ctx.nowMs, alert.armedAtMs);
  if (rule.kind !== "price") return { armedAtMs };
  const [market] = await selectLastPrices(ctx, eq(markets.symbol, target));
  const mustWait = !market || hasReached(rule, market.price) || armedAtMs > ctx.nowMs;
  return { armedAtMs, ...tripwireFor(rule, mustWait ? "waiting" : "armed") };
}

function isOwn({ actor }: Context<Member>, alertId: string): SQL | undefined {
  return and(eq(alerts.id, alertId), eq(alerts.userId, actor.id));
}
