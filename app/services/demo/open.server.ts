import { eq, exists } from "drizzle-orm";
import { DEMO } from "~/copy/demo";
import { DEMO_HOURS, demoAddress } from "~/domain/accounts/demo";
import type { OnboardingChoices } from "~/domain/accounts/onboarding";
import { HOUR_MS } from "~/domain/durations";
import { hashPassword } from "~/platform/passwords.server";
import { randomToken } from "~/platform/secrets.server";
import { users } from "~db/schema/accounts";
import { priceKind } from "~db/schema/markets";
import { entitlements } from "~db/schema/members";
import { admit } from "../accounts/admit.server";
import type { User } from "../accounts/email-tokens.server";
import { guard } from "../commit.server";
import type { Context } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { identifyBySession } from "../identity/identify-session.server";
import { Refusal } from "../refusal";
import { throttle } from "../throttle.server";
import { furnishDemo } from "./furnish.server";

const CHOICES: OnboardingChoices = {
  experience: "intermediate",
  risk: "balanced",
  markets: ["BTC", "ETH", "SOL"],
  currency: "EUR",
};

export function offersDemo({ config, settings }: Context): boolean {
  return config.isSimulated && settings.accounts.signUpsOpen;
}

/** Each visitor gets an account of their own. Returns its session's token. */
export const openDemo = defineService({
  policy: { role: "anyone" },
  input: noInput,
  async run(ctx): Promise<string> {
    const { db } = ctx;
    const unavailable = new Refusal("forbidden", DEMO.unavailable);
    if (!offersDemo(ctx)) throw unavailable;
    await throttle(ctx, [{ key: ["demo", ctx.clientAddress], max: 10, windowMinutes: 60 }]);

    const user = await newDemoUser(ctx);
    const isSimulated = exists(db.select().from(priceKind).where(eq(priceKind.kind, "simulated")));
    const { sessionToken } = await admit(ctx, user, [
      guard(ctx, isSimulated, unavailable),
      db.insert(users).values(user),
      // The largest plan, so that no page of the demonstration is locked.
      db.insert(entitlements).values({
        userId: user.id,
        source: "grant",
        plan: "enterprise",
        endsAtMs: user.demoEndsAtMs,
      }),
    ]);
    await furnishDemo((await identifyBySession(ctx, sessionToken)).ctx);
    return sessionToken;
  },
});

async function newDemoUser({ nowMs }: Context): Promise<User & { demoEndsAtMs: number }> {
  const id = crypto.randomUUID();
  return {
    id,
    email: demoAddress(id),
    passwordHash: await hashPassword(randomToken()),
    pendingSignUp: { browserHash: "", displayName: DEMO.displayName, choices: CHOICES },
    createdAtMs: nowMs,
    confirmedAtMs: null,
    suspendedAtMs: null,
    demoEndsAtMs: nowMs + DEMO_HOURS * HOUR_MS,
  };
}
