import { and, exists } from "drizzle-orm";
import { BACKTESTS } from "~/copy/backtests/messages";
import { FIELDS } from "~/copy/errors";
import { backtests } from "~db/schema/backtests";
import { commit, guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { lineField } from "../fields";
import { Refusal } from "../refusal";
import { MAX_NAME_LENGTH } from "./backtest-input";
import { clearWork, IS_UNFINISHED, isOwn, oneBacktest, unknownBacktest } from "./rows.server";

const CHANGE_BACKTESTS = { role: "member", plan: "any", scope: "write" } as const;

/** The market being played finishes, and is thrown away. */
export const cancelBacktest = defineService({
  policy: CHANGE_BACKTESTS,
  input: oneBacktest,
  async run(ctx, { id }) {
    const { db } = ctx;
    const unfinished = db
      .select({ id: backtests.id })
      .from(backtests)
      .where(and(isOwn(ctx, id), IS_UNFINISHED));
    await commit(ctx, [
      mustExist(ctx, id),
      guard(ctx, exists(unfinished), new Refusal("conflict", BACKTESTS.alreadyEnded)),
      db.update(backtests).set({ status: "cancelled", dueAtMs: null }).where(isOwn(ctx, id)),
      ...clearWork(db, isOwn(ctx, id)),
    ]);
    return { id };
  },
});

export const renameBacktest = defineService({
  policy: CHANGE_BACKTESTS,
  input: oneBacktest.extend({ name: lineField(MAX_NAME_LENGTH).min(1, FIELDS.required) }),
  run: (ctx, { id, name }) =>
    commit(ctx, [mustExist(ctx, id), ctx.db.update(backtests).set({ name }).where(isOwn(ctx, id))]),
});

export const deleteBacktest = defineService({
  policy: CHANGE_BACKTESTS,
  input: oneBacktest,
  async run(ctx, { id }) {
    const remove = ctx.db.delete(backtests).where(isOwn(ctx, id));
    await commit(ctx, [mustExist(ctx, id), ...clearWork(ctx.db, isOwn(ctx, id)), remove]);
    return { id };
  },
});

function mustExist(ctx: Context<Member>, id: string): Write {
  const found = ctx.db.select({ id: backtests.id }).from(backtests).where(isOwn(ctx, id));
  return guard(ctx, exists(found), unknownBacktest());
}
