import { eq } from "drizzle-orm";
import { riskDefaults } from "~/domain/accounts/onboarding";
import { preferences } from "~db/schema/members";
import { audit } from "../audit/record.server";
import { commit } from "../commit.server";
import { defineService } from "../define.server";
import { guardWatchLimit, watchAssets } from "../watchlist/watch-assets.server";
import { choicesSchema } from "./choices.server";

/** Applies a member's answers at once. A visitor's are only checked: sign-up will carry them. */
export const finishOnboarding = defineService({
  policy: { role: "anyone" },
  input: choicesSchema,
  async run(ctx, choices) {
    if (ctx.actor.kind !== "member") return { choices, applied: false };

    const chosen = {
      ...riskDefaults(choices.experience, choices.risk),
      currency: choices.currency,
    };
    await commit(ctx, [
      ctx.db.update(preferences).set(chosen).where(eq(preferences.userId, ctx.actor.id)),
      ...guardWatchLimit({ ...ctx, actor: ctx.actor }, choices.markets),
      ...watchAssets(ctx, ctx.actor.id, choices.markets),
      audit(ctx, "account.preferences-changed"),
    ]);
    return { choices, applied: true };
  },
});
