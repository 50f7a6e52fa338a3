import { eq } from "drizzle-orm";
import * as z from "zod";
import { TWO_FACTORS } from "~/copy/account-control";
import { MINUTE_MS } from "~/domain/durations";
import { equalSecrets, sign } from "~/platform/secrets.server";
import { users } from "~db/schema/accounts";
import { admit } from "../accounts/admit.server";
import { tokenField, type User } from "../accounts/email-tokens.server";
import { noteFailedSignIn } from "../accounts/note-failure.server";
import { requireSamePassword } from "../accounts/password-rules.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { Refusal } from "../refusal";
import { checkSecondFactor, codeField } from "./check-code.server";

const LIFETIME_MS = 10 * MINUTE_MS;

/** Shows that the password was right a moment ago. A new password voids it. */
export function issueChallenge(runtime: Runtime, user: User): string {
  return challengeFor(runtime, user, runtime.nowMs + LIFETIME_MS);
}

export const isChallengeOpen = defineService({
  policy: { role: "anyone" },
  input: z.object({ challenge: tokenField }),
  run: async (ctx, { challenge }) => (await findChallenged(ctx, challenge)) !== undefined,
});

/** The second half of a sign-in. */
export const answerChallenge = defineService({
  policy: { role: "anyone" },
  input: z.object({ challenge: tokenField, code: codeField }),
  async run(ctx, { challenge, code }) {
    const expired = new Refusal("invalid", TWO_FACTORS.challengeExpired);
    const user = await findChallenged(ctx, challenge);
    if (!user) throw expired;
    try {
      const byCode = await checkSecondFactor(ctx, user.id, code);
      return await admit(ctx, user, [requireSamePassword(ctx, user, expired), ...byCode]);
    } catch (error) {
      const isWrongCode = code && error instanceof Refusal && error.details.fields?.code;
      if (isWrongCode) await noteFailedSignIn(ctx, "code", user.id);
      throw error;
    }
  },
});

async function findChallenged(runtime: Runtime, challenge: string): Promise<User | undefined> {
  const [userId = "", expiry] = challenge.split(".");
  const expiresAtMs = Number(expiry);
  if (!(expiresAtMs > runtime.nowMs)) return undefined;
  const [user] = await runtime.db.select().from(users).where(eq(users.id, userId));
  return user && equalSecrets(challenge, challengeFor(runtime, user, expiresAtMs))
    ? user
    : undefined;
}

function challengeFor(
  { config }: Runtime,
  { id, passwordHash }: User,
  expiresAtMs: number,
): string {
  return [id, expiresAtMs, sign(config.secret, "challenge", id, expiresAtMs, passwordHash)].join(
    ".",
  );
}
