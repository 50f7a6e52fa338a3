import { and, eq, isNull } from "drizzle-orm";
import { type MailContent, unsubscribeHeaders } from "~/copy/mail/layout";
import { campaignMail, welcomeMail } from "~/copy/mail/newsletter";
import { users } from "~db/schema/accounts";
import { newsletterSubscribers as subscribers } from "~db/schema/audience";
import { campaigns } from "~db/schema/campaigns";
import type { Runtime } from "../context.server";
import { unsubscribeUrl } from "./unsubscribe.server";

type Mail = { to: string; content: MailContent; headers: Record<string, string> };

export function addressTo(
  runtime: Runtime,
  subscriber: { id: string; email: string },
  write: (unsubscribeUrl: string) => MailContent,
): Mail {
  const url = unsubscribeUrl(runtime, subscriber.id);
  return { to: subscriber.email, content: write(url), headers: unsubscribeHeaders(url) };
}

export async function composeWelcome(runtime: Runtime, subscriberId: string): Promise<Mail | null> {
  const [subscriber] = await runtime.db
    .select()
    .from(subscribers)
    .where(and(eq(subscribers.id, subscriberId), isNull(subscribers.stopCause)));
  return subscriber ? addressTo(runtime, subscriber, welcomeMail) : null;
}

/** As a subscriber would get it. Its unsubscribe link names no subscriber. */
export async function composeCampaignTest(
  runtime: Runtime,
  { campaignId, userId }: { campaignId: string; userId: string },
): Promise<Mail | null> {
  const [[campaign], [admin]] = await runtime.db.batch([
    runtime.db.select().from(campaigns).where(eq(campaigns.id, campaignId)),
    runtime.db.select({ email: users.email }).from(users).where(eq(users.id, userId)),
  ]);
  if (!campaign || !admin) return null;
  const text = { ...campaign, subject: `[Test] ${campaign.subject}` };
  return addressTo(runtime, { id: "test", ...admin }, (url) => campaignMail(text, url));
}
