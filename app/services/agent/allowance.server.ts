import { parisDay } from "~/domain/paris";
import { guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { limitOf, limitReached } from "../policy.server";
import { type Counter, countAttempt, countWithin, isUnder } from "../throttle.server";

/** The longest day in Paris, when the clocks go back. */
const DAY_MINUTES = 25 * 60;
const MAX_PER_MINUTE = 60;

/** Kept apart from the conversations, so that deleting one refunds nothing. */
export function questionsToday({ actor, nowMs }: Context<Member>): Counter {
  return { key: ["questions", actor.id, parisDay(nowMs)], windowMinutes: DAY_MINUTES };
}

export function countQuestion(ctx: Context<Member>): Write[] {
  const today = questionsToday(ctx);
  const allowed = limitOf(ctx.actor, "dailyAnalyses");
  const burst = { key: ["questions", ctx.actor.id], max: MAX_PER_MINUTE, windowMinutes: 1 };
  const checks =
    allowed === null
      ? countWithin(ctx, [burst])
      : [guard(ctx, isUnder(ctx, today, allowed), limitReached("dailyAnalyses", allowed))];
  return [...checks, countAttempt(ctx, today)];
}
