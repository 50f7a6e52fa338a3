import { and, eq, exists, getTableColumns, isNotNull, lt, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import * as z from "zod";
import { BOTS } from "~/copy/bots/messages";
import { PLANS } from "~/domain/plans";
import type { Database } from "~db/client";
import { bots } from "~db/schema/bots";
import { preferences } from "~db/schema/members";
import { webhookEndpoints } from "~db/schema/outgoing-webhooks";
import type { Context, Member, Runtime } from "../context.server";
import { holdsFeature } from "../plan-holders.server";

export type BotRow = typeof bots.$inferSelect;

/** A bot, with what must be known of its owner. */
export type OwnedBot = BotRow & { timeZone: string; hasPlan: boolean; hasWebhook: boolean };

/** Reading, pausing, closing and deleting need no plan: a lapse must not trap a position. */
export const READ_BOTS = { role: "member", plan: "any", scope: "read" } as const;
export const STOP_BOTS = { role: "member", plan: "any", scope: "write" } as const;
export const START_BOTS = { role: "member", plan: "bots", scope: "write" } as const;

export const oneBot = z.object({ botId: z.string(BOTS.unknown) });

const sibling = alias(bots, "sibling");

export function isOwnBot({ actor }: Context<Member>, botId: string): SQL | undefined {
  return and(eq(bots.id, botId), eq(bots.userId, actor.id));
}

/** For a select on `bots` joined to its owner's `preferences`. */
export function ownedColumns(runtime: Runtime): OwnedColumns {
  const { db } = runtime;
  const isOrdersEndpoint = and(
    eq(webhookEndpoints.userId, bots.userId),
    eq(webhookEndpoints.topic, "orders"),
  );
  const endpoint = db.select().from(webhookEndpoints).where(isOrdersEndpoint);
  return {
    ...getTableColumns(bots),
    timeZone: preferences.timeZone,
    hasPlan: isCovered(runtime).mapWith(Boolean).as("has_plan"),
    hasWebhook: exists(endpoint).mapWith(Boolean).as("has_webhook"),
  };
}

type OwnedColumns = (typeof bots)["_"]["columns"] & {
  timeZone: typeof preferences.timeZone;
  hasPlan: SQL.Aliased<boolean>;
  hasWebhook: SQL.Aliased<boolean>;
};

export const OWNER = eq(preferences.userId, bots.userId);

/** After a downgrade, the oldest bots that are not finished take the places that the plan allows. */
function isCovered(runtime: Runtime): SQL {
  return holdsFeature(runtime, bots.userId, "bots", (plan) => {
    const allowed = PLANS[plan].limits.bots;
    return allowed === null ? undefined : lt(countElders(runtime.db), allowed);
  });
}

function countElders(db: Database): SQL {
  const isOlder = sql`(${sibling.createdAtMs}, ${sibling.id}) < (${bots.createdAtMs}, ${bots.id})`;
  const elders = db
    .select({ count: sql`count(*)` })
    .from(sibling)
    .where(and(eq(sibling.userId, bots.userId), isNotNull(sibling.dueAtMs), isOlder));
  return sql`${elders}`;
}
