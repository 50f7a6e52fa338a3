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

/** `recipientOf` names the share of mail that a request draws on, or is null to send nothing. */
function defineLinkRequest(
  kind: TokenPurpose,
  recipientOf: (user: User) => string | null,
): Service<typeof input, void> {
  return defineService({
    policy: { role: "anyone" },
    input,
    async run(ctx, { email }) {
      const [user] = await ctx.db.select().from(users).where(eq(users.email, email));
      const recipient = user ? recipientOf(user) : null;
      await throttle(ctx, mailLimits(ctx, kind, recipient));
      if (user && recipient) await commit(ctx, [queueLetter(ctx, { kind, userId: user.id })]);
    },
  });
}

export const resendConfirmation = defineLinkRequest("confirm-email", (user) =>
  user.confirmedAtMs === null ? user.email : null,
);

/** A new password spends the links already sent, so it starts a new share. */
export const requestPasswordReset = defineLinkRequest("reset-password", (user) =>
  user.confirmedAtMs === null ? user.email : user.passwordHash,
);
