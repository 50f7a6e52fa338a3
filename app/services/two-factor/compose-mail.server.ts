import { eq } from "drizzle-orm";
import { twoFactorsMail } from "~/copy/mail/account-changes";
import type { MailContent } from "~/copy/mail/layout";
import { users } from "~db/schema/accounts";
import type { Runtime } from "../context.server";

export async function composeTwoFactorsMail(
  { db, config }: Runtime,
  userId: string,
  isOn: boolean,
): Promise<{ to: string; content: MailContent } | null> {
  const [user] = await db.select({ email: users.email }).from(users).where(eq(users.id, userId));
  return user ? { to: user.email, content: twoFactorsMail(isOn, config.appUrl) } : null;
}
