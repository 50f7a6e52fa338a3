import { and, eq, exists, ne, not, notExists, or, type SQL, type SQLWrapper } from "drizzle-orm";
import { ACCESS } from "~/copy/access";
import { ADMIN } from "~/copy/admin";
import { profiles, userRoles } from "~db/schema/accounts";
import { isSuspended } from "../accounts/suspension.server";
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
    guard(
      ctx,
      and(exists(admin), not(isSuspended(ctx, actor.id))),
      new Refusal("forbidden", ACCESS.forbidden),
    ),
    guard(ctx, exists(member), new Refusal("not_found", ADMIN.unknownMember)),
  ];
}

/** Before `userId` stops being an admin, if they are one: another must be able to sign in. */
export function requireOtherAdmin(ctx: Context, userId: string, message: string): Write {
  const admins = (which: SQL | undefined): SQLWrapper =>
    ctx.db
      .select()
      .from(userRoles)
      .where(and(eq(userRoles.role, "admin"), which));
  const isOther = and(ne(userRoles.userId, userId), not(isSuspended(ctx, userRoles.userId)));
  const leavesOne = or(notExists(admins(eq(userRoles.userId, userId))), exists(admins(isOther)));
  return guard(ctx, leavesOne, new Refusal("conflict", message));
}
