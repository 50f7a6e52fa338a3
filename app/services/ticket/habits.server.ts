import { eq } from "drizzle-orm";
import type { Query, Statement } from "~db/client";
import { ticketHabits } from "~db/schema/tickets";
import type { Context, Member } from "../context.server";

/** About what a retail account pays, until the member gives their own. */
const USUAL_FEE_PERCENT = 0.4;

export type HabitRow = typeof ticketHabits.$inferSelect;
export type Habits = { feePercent: number; account: string };

export function selectHabits({ db, actor }: Context<Member>): Query<HabitRow[]> {
  return db.select().from(ticketHabits).where(eq(ticketHabits.userId, actor.id));
}

export function toHabits([row]: HabitRow[]): Habits {
  return { feePercent: row?.feePercent ?? USUAL_FEE_PERCENT, account: row?.account ?? "" };
}

export function saveHabits({ db, actor }: Context<Member>, set: Partial<Habits>): Statement {
  return db
    .insert(ticketHabits)
    .values({ userId: actor.id, ...set })
    .onConflictDoUpdate({ target: ticketHabits.userId, set });
}
