import { and, eq, exists } from "drizzle-orm";
import * as z from "zod";
import { ADMIN } from "~/copy/admin";
import { FIELDS } from "~/copy/errors";
import { NOTIFICATIONS } from "~/copy/notifications";
import { DAY_MS } from "~/domain/durations";
import { PLAN_IDS } from "~/domain/plans";
import { entitlements } from "~db/schema/members";
import { audit } from "../audit/record.server";
import { commit, guard } from "../commit.server";
import { defineService } from "../define.server";
import { integerField } from "../fields";
import { notify } from "../notifications/notify.server";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";
import { requireAdminOver } from "./guards.server";

/** Runs from today, and replaces the member's earlier grant. Their trial is left as it is. */
export const grantPlan = defineService({
  policy: ADMIN_ONLY,
  input: z.object({
    userId: z.string(ADMIN.unknownMember),
    plan: z.enum(PLAN_IDS, FIELDS.unknownChoice),
    days: integerField(1, 3650),
  }),
  run(ctx, { userId, plan, days }) {
    const grant = { plan, endsAtMs: ctx.nowMs + days * DAY_MS };
    return commit(ctx, [
      ...requireAdminOver(ctx, userId),
      ctx.db
        .insert(entitlements)
        .values({ userId, source: "grant", ...grant })
        .onConflictDoUpdate({ target: [entitlements.userId, entitlements.source], set: grant }),
      notify(ctx, userId, NOTIFICATIONS.planGranted(plan, days)),
      audit(ctx, "plan.granted", { subjectId: userId, detail: plan }),
    ]);
  },
});

export const withdrawPlan = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ userId: z.string(ADMIN.unknownMember) }),
  run(ctx, { userId }) {
    const isGrant = and(eq(entitlements.userId, userId), eq(entitlements.source, "grant"));
    const grant = ctx.db.select().from(entitlements).where(isGrant);
    return commit(ctx, [
      ...requireAdminOver(ctx, userId),
      guard(ctx, exists(grant), new Refusal("not_found", ADMIN.noGrant)),
      ctx.db.delete(entitlements).where(isGrant),
      audit(ctx, "plan.withdrawn", { subjectId: userId }),
    ]);
  },
});
