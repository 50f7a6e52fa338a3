import { and, eq, exists } from "drizzle-orm";
import { ACCESS } from "~/copy/access";
import { ADMIN } from "~/copy/admin";
import { profiles, userRoles } from "~db/schema/accounts";
import { guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { Refusal } from "../refusal";

/** Opens a batch in which an admin changes a member: both must still be what they were. */
export function requireAdminOver(ctx: Context<Member>, userId: string): Write[] {
  const { db, actor } = ctx;
  const isAdmin = and(eq(userRoles.userId, actor.id), eq(userRoles.role, "admin"));
  const admin = db.select().from(userRoles).where(isAdmin);
  const member = db.select().from(profiles).where(eq(profiles.id, userId));
  return [
    guard(ctx, exists(admin), new Refusal("forbidden", ACCESS.forbidden)),
    guard(ctx, exists(member), new Refusal("not_found", ADMIN.unknownMember)),
  ];
}
