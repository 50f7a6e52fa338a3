import { and, desc, eq, inArray, isNotNull, isNull, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { currentEntitlement } from "~/domain/plans";
import { profiles, userRoles, users } from "~db/schema/accounts";
import { defineService } from "../define.server";
import { entitlementsOfUser, rolesOfUser, twoFactorsOfUser } from "../identity/member-query.server";
import { pageField, readPage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";

const USER_FILTERS = ["all", "staff", "suspended", "unconfirmed"] as const;
export type UserFilter = (typeof USER_FILTERS)[number];

export const isStaff: SQL = inArray(
  users.id,
  sql`(select ${userRoles.userId} from ${userRoles} where ${userRoles.role} in ('admin', 'moderator'))`,
);

const FILTERS: Record<UserFilter, SQL | undefined> = {
  all: undefined,
  staff: isStaff,
  suspended: isNotNull(users.suspendedAtMs),
  unconfirmed: isNull(users.confirmedAtMs),
};

export const listUsers = defineService({
  policy: ADMIN_ONLY,
  input: z.object({
    page: pageField,
    search: z.string().trim().catch(""),
    show: z.enum(USER_FILTERS).catch("all"),
  }),
  async run({ db, nowMs }, { page, search, show }) {
    const matching = db
      .select({
        id: users.id,
        email: users.email,
        createdAtMs: users.createdAtMs,
        confirmedAtMs: users.confirmedAtMs,
        suspendedAtMs: users.suspendedAtMs,
        hasTwoFactors: twoFactorsOfUser,
        displayName: profiles.displayName,
        roles: rolesOfUser,
        held: entitlementsOfUser,
      })
      .from(users)
      .leftJoin(profiles, eq(profiles.id, users.id))
      .where(and(search ? mentions(search) : undefined, FILTERS[show]))
      .orderBy(desc(users.createdAtMs));

    const found = await readPage(matching, page);
    const items = found.items.map(({ held, ...user }) => ({
      ...user,
      entitlement: currentEntitlement(held, nowMs),
    }));
    return { ...found, items, search, show };
  },
});

/**
 * Each table is read straight through, which is quicker than joining them member by member.
 * `instr` rather than `like`, in which a typed `%` or `_` would be a wildcard.
 */
function mentions(text: string): SQL {
  return inArray(
    users.id,
    sql`(select ${text}
      union all select ${users.id} from ${users} where instr(${users.email}, ${text.toLowerCase()}) > 0
      union all select ${profiles.id} from ${profiles}
        where instr(lower(${profiles.displayName}), lower(${text})) > 0)`,
  );
}
