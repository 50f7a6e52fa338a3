import { desc, eq, or, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { currentEntitlement } from "~/domain/plans";
import { profiles, users } from "~db/schema/accounts";
import { defineService } from "../define.server";
import { entitlementsOfUser, rolesOfUser } from "../identity/member-query.server";
import { pageField, readPage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";

export const listUsers = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ page: pageField, search: z.string().trim().catch("") }),
  async run({ db, nowMs }, { page, search }) {
    const matching = db
      .select({
        id: users.id,
        email: users.email,
        createdAtMs: users.createdAtMs,
        confirmedAtMs: users.confirmedAtMs,
        displayName: profiles.displayName,
        roles: rolesOfUser,
        held: entitlementsOfUser,
      })
      .from(users)
      .leftJoin(profiles, eq(profiles.id, users.id))
      .where(search ? mentions(search) : undefined)
      .orderBy(desc(users.createdAtMs));

    const found = await readPage(matching, page);
    const items = found.items.map(({ held, ...user }) => ({
      ...user,
      entitlement: currentEntitlement(held, nowMs),
    }));
    return { ...found, items, search };
  },
});

/** `instr` rather than `like`, in which a typed `%` or `_` would be a wildcard. */
function mentions(text: string): SQL | undefined {
  return or(
    sql`instr(${users.email}, ${text.toLowerCase()}) > 0`,
    sql`instr(lower(${profiles.displayName}), lower(${text})) > 0`,
  );
}
