import { eq } from "drizzle-orm";
import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { THEMES } from "~/domain/accounts/preferences";
import { preferences } from "~db/schema/members";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { checkboxField } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";

/** Without a theme, it is left as it is. */
export const updateDisplay = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({
    theme: z.enum(THEMES, FIELDS.unknownChoice).optional(),
    hidesAmounts: checkboxField,
  }),
  run: (ctx, display) =>
    commit(ctx, [
      ctx.db.update(preferences).set(display).where(eq(preferences.userId, ctx.actor.id)),
    ]),
});
