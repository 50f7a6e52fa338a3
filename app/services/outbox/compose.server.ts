import { eq } from "drizzle-orm";
import { confirmationMail, passwordChangedMail, resetMail } from "~/copy/mail/accounts";
import type { MailContent } from "~/copy/mail/layout";
import { users } from "~db/schema/accounts";
import type { Letter } from "~db/schema/outbox";
import { mintToken, TOKEN_HOURS, type TokenPurpose } from "../accounts/email-tokens.server";
import { composeAlertMail } from "../alerts/delivery/compose-mail.server";
import { composeBillingMail } from "../billing/compose-mail.server";
import { composeBriefMail } from "../brief/compose-mail.server";
import { commit } from "../commit.server";
import type { Context } from "../context.server";
import { composeEmailChangeMail } from "../email-change/compose-mail.server";
import { composeCampaignTest, composeWelcome } from "../newsletter/compose-mail.server";
import { composeContactReply, composeTicketMail } from "../support/compose-mail.server";
import { composeTwoFactorsMail } from "../two-factor/compose-mail.server";

export interface Composed {
  to: string;
  content: MailContent;
  headers?: Record<string, string>;
}

const LINKS = {
  "confirm-email": { path: "/auth/confirm", write: confirmationMail },
  "reset-password": { path: "/reset-password", write: resetMail },
};

/** Null when the mail has lost its point, such as the link of a sign-up since replaced. */
export function compose(ctx: Context, mailId: string, letter: Letter): Promise<Composed | null> {
  if (letter.kind === "newsletter-welcome") return composeWelcome(ctx, letter.subscriberId);
  if (letter.kind === "campaign-test") return composeCampaignTest(ctx, letter);
  if (letter.kind === "ticket") return composeTicketMail(ctx, letter);
  if (letter.kind === "contact-reply") return composeContactReply(ctx, letter.replyId);
  if (letter.kind === "billing") return composeBillingMail(ctx, letter.notice, letter.aboutId);
  if (letter.kind === "brief") return composeBriefMail(ctx, letter);
  if (letter.kind === "alert") return composeAlertMail(ctx, letter.messageId);
  if (letter.kind === "email-change") return composeEmailChangeMail(ctx, letter);
  if (letter.kind === "two-factors") return composeTwoFactorsMail(ctx, letter.userId, letter.isOn);
  return composeForAccount(ctx, mailId, letter);
}

async function composeForAccount(
  ctx: Context,
  mailId: string,
  { kind, userId }: { kind: TokenPurpose | "password-changed"; userId: string },
): Promise<Composed | null> {
  const { appUrl } = ctx.config;
  const [user] = await ctx.db.select().from(users).where(eq(users.id, userId));
  if (!user || (kind === "confirm-email" && user.confirmedAtMs !== null)) return null;
  if (kind === "password-changed") {
    return { to: user.email, content: passwordChangedMail(`${appUrl}/forgot-password`) };
  }

  const { token, write } = mintToken(ctx, mailId, userId, kind);
  await commit(ctx, [write]);
  const url = `${appUrl}${LINKS[kind].path}?token=${token}`;
  return { to: user.email, content: LINKS[kind].write(url, TOKEN_HOURS[kind]) };
}
