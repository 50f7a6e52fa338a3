import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { ADMIN } from "~/copy/admin";
import { FIELDS } from "~/copy/errors";
import { NOTIFICATIONS } from "~/copy/notifications";
import { ROLES } from "~/domain/accounts/roles";
import { userRoles } from "~db/schema/accounts";
import { audit } from "../audit/record.server";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { notify } from "../notifications/notify.server";
import { ADMIN_ONLY } from "../policy.server";
import { requireAdminOver, requireOtherAdmin } from "./guards.server";

const input = z.object({
  userId: z.string(ADMIN.unknownMember),
  role: z.enum(ROLES, FIELDS.unknownChoice),
});

export const assignRole = defineService({
  policy: ADMIN_ONLY,
  input,
  run: (ctx, { userId, role }) =>
    commit(ctx, [
      ...requireAdminOver(ctx, userId),
      ctx.db.insert(userRoles).values({ userId, role }).onConflictDoNothing(),
      notify(ctx, userId, NOTIFICATIONS.roleAssigned(role)),
      audit(ctx, "role.assigned", { subjectId: userId, detail: role }),
    ]),
});

export const removeRole = defineService({
  policy: ADMIN_ONLY,
  input,
  run(ctx, { userId, role }) {
    return commit(ctx, [
      ...requireAdminOver(ctx, userId),
      ...(role === "admin" ? [requireOtherAdmin(ctx, userId, ADMIN.lastAdmin)] : []),
      ctx.db.delete(userRoles).where(and(eq(userRoles.userId, userId), eq(userRoles.role, role))),
      audit(ctx, "role.removed", { subjectId: userId, detail: role }),
    ]);
  },
});
