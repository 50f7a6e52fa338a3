import { sql } from "drizzle-orm";
import type { LatestPrice } from "~/domain/agent/price-since";
import type { Query } from "~db/client";
import { turns } from "~db/schema/agent";
import { markets } from "~db/schema/markets";
import type { Context, Member } from "../context.server";

/** Of the markets that a conversation's answers priced. */
export function selectLatestPrices(
  { db, actor }: Context<Member>,
  conversationId: string,
): Query<LatestPrice[]> {
  const { symbol, summary, asOfMs } = markets;
  const priced = sql`select fact.value ->> 'priceOf' from ${turns}, json_each(answer, '$.facts') as fact
    where user_id = ${actor.id} and conversation_id = ${conversationId}`;
  return db
    .select({ symbol, asOfMs, price: sql<number>`${summary} ->> 'price'` })
    .from(markets)
    .where(sql`${symbol} in (${priced})`);
}
