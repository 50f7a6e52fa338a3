import { and, eq, exists, max, sql } from "drizzle-orm";
import * as z from "zod";
import { PUBLISHING } from "~/copy/bots/messages";
import { FIELDS } from "~/copy/errors";
import type { Recipe } from "~/domain/strategies/recipe";
import { strategyVersions } from "~db/schema/bots";
import { audit } from "../audit/record.server";
import { commit, guard } from "../commit.server";
import { defineService } from "../define.server";
import { checkboxField, integerField, lineField } from "../fields";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";

const { strategyId: idColumn, version: versionColumn } = strategyVersions;

/** Adds a version. The earlier ones keep their recipe, their record and their bots. */
export const publishStrategy = defineService({
  policy: ADMIN_ONLY,
  input: z.object({
    strategyId: z
      .string()
      .regex(/^[\w-]{1,40}$/, PUBLISHING.unknown)
      .optional(),
    /** The version that was edited; 0 for a new strategy. */
    basedOn: integerField(0, 1e6),
    name: lineField(60).min(1, FIELDS.required),
    summary: lineField(200).min(1, FIELDS.required),
    /** Already checked by `readRecipeForm`. */
    recipe: z.custom<Recipe>(),
  }),
  async run(ctx, { strategyId = crypto.randomUUID().slice(0, 8), basedOn, ...content }) {
    const { db, nowMs } = ctx;
    const isStrategy = eq(idColumn, strategyId);
    const latest = db
      .select({ version: max(versionColumn) })
      .from(strategyVersions)
      .where(isStrategy);
    const version = basedOn + 1;
    await commit(ctx, [
      guard(
        ctx,
        eq(sql`coalesce(${latest}, 0)`, basedOn),
        new Refusal("conflict", PUBLISHING.overtaken),
      ),
      db.update(strategyVersions).set({ isOffered: false }).where(isStrategy),
      db
        .insert(strategyVersions)
        .values({ ...content, strategyId, version, isOffered: true, publishedAtMs: nowMs }),
      audit(ctx, "strategy.published", { detail: `${strategyId} v${version}` }),
    ]);
  },
});

/** Decides whether new bots may take the latest version. Running ones are not touched. */
export const offerStrategy = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ strategyId: z.string(PUBLISHING.unknown), isOn: checkboxField }),
  run(ctx, { strategyId, isOn }) {
    const { db } = ctx;
    const isStrategy = eq(idColumn, strategyId);
    const latest = db
      .select({ version: max(versionColumn) })
      .from(strategyVersions)
      .where(isStrategy);
    const known = db.select().from(strategyVersions).where(isStrategy);
    return commit(ctx, [
      guard(ctx, exists(known), new Refusal("not_found", PUBLISHING.unknown)),
      db
        .update(strategyVersions)
        .set({ isOffered: isOn })
        .where(and(isStrategy, eq(versionColumn, latest))),
      audit(ctx, isOn ? "strategy.restored" : "strategy.withdrawn", { detail: strategyId }),
    ]);
  },
});
