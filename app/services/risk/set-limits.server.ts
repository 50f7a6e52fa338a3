import { and, eq, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { ACCESS } from "~/copy/access";
import { ALERTS } from "~/copy/alerts/messages";
import { CHANNELS } from "~/domain/alerts/delivery";
import { type Ceilings, LIMIT_KINDS } from "~/domain/risk/limits";
import { riskLimits } from "~db/schema/risk";
import { selectConnections, usableChannels } from "../alerts/channels/connections.server";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { checkboxField, numberField } from "../fields";
import { guardOwnPortfolio, WRITE_BOOKS } from "../ledger/portfolios.server";
import { hasFeature } from "../policy.server";
import { Refusal } from "../refusal";

const percentField = numberField(0.1, 100).optional();

export function isLimitsOf(userId: string, portfolioId: string): SQL | undefined {
  return and(eq(riskLimits.userId, userId), eq(riskLimits.portfolioId, portfolioId));
}

/** In percent. A ceiling that is left out is removed. */
export const setRiskLimits = defineService({
  policy: WRITE_BOOKS,
  input: z.object({
    portfolio: z.string(),
    assetShare: percentField,
    accountShare: percentField,
    volatility: numberField(1, 500).optional(),
    drawdown: percentField,
    valueAtRisk: percentField,
    email: checkboxField,
    telegram: checkboxField,
    discord: checkboxField,
  }),
  async run(ctx, input) {
    const { db, actor, nowMs } = ctx;
    if (input.valueAtRisk && !hasFeature(actor, "advanced-risk")) {
      throw Refusal.ofField("valueAtRisk", ACCESS.needsPlan("advanced-risk"), "plan_required");
    }
    const channels = CHANNELS.filter((channel) => input[channel]);
    const usable = usableChannels(ctx, await selectConnections(ctx));
    const missing = channels.find((channel) => !usable.includes(channel));
    if (missing) throw new Refusal("conflict", ALERTS.notConnected(missing));

    const ceilings: Ceilings = {};
    for (const kind of LIMIT_KINDS) if (input[kind]) ceilings[kind] = input[kind] / 100;
    const isOwn = guardOwnPortfolio(ctx, input.portfolio);
    if (Object.keys(ceilings).length === 0) {
      return commit(ctx, [
        isOwn,
        db.delete(riskLimits).where(isLimitsOf(actor.id, input.portfolio)),
      ]);
    }

    // A breach that was told stays told, unless its ceiling has moved.
    const breached = sql`(select json_group_array(value) from json_each(${riskLimits.breached})
      where ${riskLimits.ceilings} ->> value = excluded.ceilings ->> value)`;
    const set = { ceilings, channels, dueAtMs: nowMs };
    const statement = db
      .insert(riskLimits)
      .values({ userId: actor.id, portfolioId: input.portfolio, ...set, breached: [] })
      .onConflictDoUpdate({
        target: [riskLimits.userId, riskLimits.portfolioId],
        set: { ...set, breached },
      });
    await commit(ctx, [isOwn, { statement, job: { kind: "check-risk-limits" } }]);
  },
});
