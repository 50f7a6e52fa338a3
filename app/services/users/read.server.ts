import { and, count, eq, gt, sql } from "drizzle-orm";
import * as z from "zod";
import { ADMIN } from "~/copy/admin";
import { currentEntitlement } from "~/domain/plans";
import { profiles, sessions, users } from "~db/schema/accounts";
import { defineService } from "../define.server";
import { entitlementsOfUser, rolesOfUser, twoFactorsOfUser } from "../identity/member-query.server";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";

export type UserDetail = Awaited<ReturnType<typeof readUser>>;

/** What staff may know of an account: nothing of what it holds. */
export const readUser = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ userId: z.string(ADMIN.unknownMember) }),
  async run({ db, nowMs, actor }, { userId }) {
    const { id, email, createdAtMs, suspendedAtMs } = users;
    const lastUseMs = sql<
      number | null
    >`max(coalesce(${sessions.lastUsedAtMs}, ${sessions.createdAtMs}))`;
    const [[found], [open]] = await db.batch([
      db
        .select({
          id,
          email,
          createdAtMs,
          suspendedAtMs,
          displayName: profiles.displayName,
          roles: rolesOfUser,
          held: entitlementsOfUser,
          hasTwoFactors: twoFactorsOfUser,
        })
        .from(users)
        .innerJoin(profiles, eq(profiles.id, id))
        .where(eq(id, userId)),
      db
        .select({ count: count(), lastUseMs })
        .from(sessions)
        .where(and(eq(sessions.userId, userId), gt(sessions.expiresAtMs, nowMs))),
    ]);
    if (!found) throw new Refusal("not_found", ADMIN.unknownMember);

    const { held, ...user } = found;
    return {
      ...user,
      isSelf: userId === actor.id,
      entitlement: currentEntitlement(held, nowMs),
      grant: held.find(({ source, endsAtMs }) => source === "grant" && endsAtMs > nowMs) ?? null,
      sessionCount: open?.count ?? 0,
      lastUseMs: open?.lastUseMs ?? null,
    };
  },
});
