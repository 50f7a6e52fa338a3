import { eq } from "drizzle-orm";
import * as z from "zod";
import { users } from "~db/schema/accounts";
import { commit } from "../commit.server";
import { defineService, type Service } from "../define.server";
import { emailField } from "../fields";
import { queueLetter } from "../outbox/queue-letter.server";
import { throttle } from "../throttle.server";
import type { TokenPurpose, User } from "./email-tokens.server";
import { mailLimits } from "./mail-limits.server";

const input = z.object({ email: emailField });

/** The answer is the same whether or not the address has an account. */
function defineLinkRequest(
  kind: TokenPurpose,
  isDue: (user: User) => boolean,
): Service<typeof input, void> {
  return defineService({
    policy: { role: "anyone" },
    input,
    async run(ctx, { email }) {
      const [user] = await ctx.db.select().from(users).where(eq(users.email, email));
      const isSent = user !== undefined && isDue(user);
      await throttle(ctx, mailLimits(ctx, kind, email, isSent));
      if (isSent) await commit(ctx, [queueLetter(ctx, { kind, userId: user.id })]);
    },
  });
}

export const resendConfirmation = defineLinkRequest(
  "confirm-email",
  (user) => user.confirmedAtMs === null,
);

export const requestPasswordReset = defineLinkRequest("reset-password", () => true);
