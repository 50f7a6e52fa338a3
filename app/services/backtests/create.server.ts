import { and, eq, lt } from "drizzle-orm";
import { BACKTESTS } from "~/copy/backtests/messages";
import { nameRecipe } from "~/copy/describe-recipe";
import { BACKTEST_LIMITS, slotCount } from "~/domain/backtests/spec";
import { enqueue } from "~/platform/queue.server";
import { backtests } from "~db/schema/backtests";
import { guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { postId, postOnce } from "../post-once.server";
import { Refusal } from "../refusal";
import { refuseByPath } from "../strategies/closest-issues";
import { countAttempt, isUnder, tooMany } from "../throttle.server";
import { backtestInput } from "./backtest-input";
import { PATIENCE_MS, playStep } from "./play-step.server";
import { resolveSpec } from "./resolve-spec.server";
import { type Backtest, HEADING, IS_UNFINISHED, isOwn, unknownBacktest } from "./rows.server";

/** Thirteen years of days. */
const MAX_QUICK_CANDLES = 5000;

/** A short run on one market has ended when this returns. Any other is queued. */
export const createBacktest = defineService({
  policy: { role: "member", plan: "backtests", scope: "write" },
  input: backtestInput,
  explainInvalid: (_, error) => refuseByPath(error),
  async run(ctx, { name, ...input }): Promise<Backtest> {
    const { db, actor, nowMs } = ctx;
    const { spec, isSimulated } = await resolveSpec(db, input);
    const id = postId(ctx, name, input);
    const insert = db.insert(backtests).values({
      id,
      userId: actor.id,
      name: name || nameRecipe(spec.recipe),
      spec,
      isSimulated,
      status: "queued",
      dueAtMs: nowMs + PATIENCE_MS,
      createdAtMs: nowMs,
    });
    await postOnce(ctx, backtests, eq(backtests.id, id), [...withinLimits(ctx), insert]);

    if (spec.symbols.length === 1 && slotCount(spec) <= MAX_QUICK_CANDLES) {
      await playStep(ctx, { id, rank: 0 });
    } else {
      const sent = enqueue(ctx.bindings.BACKTESTS, [{ kind: "play-backtest", id, rank: 0 }]);
      ctx.defer("Enqueueing a backtest failed", sent);
    }
    const [created] = await db.select(HEADING).from(backtests).where(isOwn(ctx, id));
    if (!created) throw unknownBacktest();
    return created;
  },
});

function withinLimits(ctx: Context<Member>): Write[] {
  const { db, actor } = ctx;
  const isMine = eq(backtests.userId, actor.id);
  const [saved, unfinished] = [
    db.$count(backtests, isMine),
    db.$count(backtests, and(isMine, IS_UNFINISHED)),
  ];
  const busy = new Refusal("too_many_requests", BACKTESTS.tooManyUnfinished, {
    retryAfterSeconds: 10,
  });
  const hourly = { key: ["backtest", actor.id], windowMinutes: 60 };
  return [
    guard(ctx, lt(saved, BACKTEST_LIMITS.saved), new Refusal("conflict", BACKTESTS.tooManySaved)),
    guard(ctx, lt(unfinished, BACKTEST_LIMITS.unfinished), busy),
    guard(ctx, isUnder(ctx, hourly, BACKTEST_LIMITS.perHour), tooMany(hourly)),
    countAttempt(ctx, hourly),
  ];
}
