import { count, desc, eq, isNotNull } from "drizzle-orm";
import * as z from "zod";
import { PUBLISHING } from "~/copy/bots/messages";
import { bots, strategyVersions } from "~db/schema/bots";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { isTopicOpen } from "../outgoing-webhooks/endpoint.server";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";

export const readTradingModes = defineService({
  policy: ADMIN_ONLY,
  input: noInput,
  async run(ctx) {
    const { db, settings } = ctx;
    const [versions, botCounts] = await db.batch([
      db
        .select()
        .from(strategyVersions)
        .orderBy(strategyVersions.strategyId, desc(strategyVersions.version)),
      db
        .select({ mode: bots.mode, count: count() })
        .from(bots)
        .where(isNotNull(bots.dueAtMs))
        .groupBy(bots.mode),
    ]);
    return {
      versions: versions.map(({ recipe: _, ...version }) => version),
      botCounts,
      modes: settings.tradingModes,
      areStopped: settings.bots.areStopped,
      allowsWebhooks: isTopicOpen(ctx, "orders"),
    };
  },
});

/** Null when no strategy is named: the form then starts a new one. */
export const readLatestVersion = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ strategy: z.string().optional() }),
  async run({ db }, { strategy }) {
    if (strategy === undefined) return null;
    const [latest] = await db
      .select()
      .from(strategyVersions)
      .where(eq(strategyVersions.strategyId, strategy))
      .orderBy(desc(strategyVersions.version))
      .limit(1);
    if (!latest) throw new Refusal("not_found", PUBLISHING.unknown);
    return latest;
  },
});
