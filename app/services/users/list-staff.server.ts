import { eq } from "drizzle-orm";
import { profiles, users } from "~db/schema/accounts";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { rolesOfUser, twoFactorsOfUser } from "../identity/member-query.server";
import { ADMIN_ONLY } from "../policy.server";
import { isStaff } from "./list.server";

export const listStaff = defineService({
  policy: ADMIN_ONLY,
  input: noInput,
  run: async ({ db }) =>
    db
      .select({
        id: users.id,
        email: users.email,
        roles: rolesOfUser,
        hasTwoFactors: twoFactorsOfUser,
      })
      .from(users)
      .innerJoin(profiles, eq(profiles.id, users.id))
      .where(isStaff)
      .orderBy(users.email),
});
