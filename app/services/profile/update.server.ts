import { eq } from "drizzle-orm";
import * as z from "zod";
import { profiles } from "~db/schema/accounts";
import { audit } from "../audit/record.server";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { lineField } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";

const name = lineField(60)
  .optional()
  .transform((text) => text || null);

export const updateProfile = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ firstName: name, lastName: name, displayName: name }),
  run: (ctx, names) =>
    commit(ctx, [
      ctx.db.update(profiles).set(names).where(eq(profiles.id, ctx.actor.id)),
      audit(ctx, "account.profile-changed"),
    ]),
});
