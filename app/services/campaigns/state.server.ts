import { and, eq, exists, isNotNull, isNull, lte, notExists, type SQL } from "drizzle-orm";
import { CAMPAIGNS } from "~/copy/campaigns";
import type { CampaignStatus } from "~/domain/newsletter/campaign";
import { users } from "~db/schema/accounts";
import { newsletterSubscribers as subscribers } from "~db/schema/audience";
import { campaigns } from "~db/schema/campaigns";
import { guard, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { Refusal } from "../refusal";

export type Campaign = typeof campaigns.$inferSelect;

/** Of a subscriber. A suspension stops all mail to its account's address. */
export function isRecipient({ db }: Runtime, startedAtMs: number): SQL | undefined {
  const suspended = db
    .select()
    .from(users)
    .where(and(eq(users.email, subscribers.email), isNotNull(users.suspendedAtMs)));
  return and(
    isNull(subscribers.stopCause),
    lte(subscribers.subscribedAtMs, startedAtMs),
    notExists(suspended),
  );
}

export function requireStatus(
  runtime: Runtime,
  id: string,
  status: CampaignStatus,
  otherwise: string,
): Write[] {
  const has = (condition?: SQL): SQL =>
    exists(
      runtime.db
        .select()
        .from(campaigns)
        .where(and(eq(campaigns.id, id), condition)),
    );
  return [
    guard(runtime, has(), new Refusal("not_found", CAMPAIGNS.unknown)),
    guard(runtime, has(eq(campaigns.status, status)), new Refusal("conflict", otherwise)),
  ];
}
