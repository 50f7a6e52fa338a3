import { eq } from "drizzle-orm";
import { billingCustomers } from "~db/schema/billing";
import type { Context, Member, Runtime } from "../context.server";
import { throttle } from "../throttle.server";

export type Customer = typeof billingCustomers.$inferSelect;

export async function findCustomer({ db }: Runtime, userId: string): Promise<Customer | undefined> {
  const [found] = await db
    .select()
    .from(billingCustomers)
    .where(eq(billingCustomers.userId, userId));
  return found;
}

/** One member must not use up the calls that Stripe allows the whole site. */
export function throttleStripeCalls(ctx: Context<Member>): Promise<void> {
  return throttle(ctx, [{ key: ["stripe", ctx.actor.id], max: 30, windowMinutes: 10 }]);
}
