import { and, eq, exists } from "drizzle-orm";
import * as z from "zod";
import { COMMUNITY } from "~/copy/community";
import { blocks, posts, reports } from "~db/schema/community";
import { commit, guard } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { throttle } from "../throttle.server";
import { handleField, postIdField, reasonField } from "./fields";
import { findUserId } from "./visibility.server";

const someone = z.object({ handle: handleField });

export const blockMember = defineService({
  policy: OWN_ACCOUNT,
  input: someone,
  async run(ctx, { handle }): Promise<void> {
    const blockedId = await findOther(ctx, handle);
    await ctx.db.insert(blocks).values({ userId: ctx.actor.id, blockedId }).onConflictDoNothing();
  },
});

export const unblockMember = defineService({
  policy: OWN_ACCOUNT,
  input: someone,
  async run(ctx, { handle }): Promise<void> {
    const blockedId = await findOther(ctx, handle);
    await ctx.db
      .delete(blocks)
      .where(and(eq(blocks.userId, ctx.actor.id), eq(blocks.blockedId, blockedId)));
  },
});

/** Without `postId`, it is about the profile. A member's reports on one thing count once. */
export const reportContent = defineService({
  policy: OWN_ACCOUNT,
  input: someone.extend({ postId: postIdField, reason: reasonField }),
  async run(ctx, { handle, postId, reason }): Promise<void> {
    const { db, actor, nowMs } = ctx;
    const subjectId = await findOther(ctx, handle);
    await throttle(ctx, [{ key: ["report", actor.id], max: 20, windowMinutes: 60 }]);
    const theirPost = db
      .select()
      .from(posts)
      .where(and(eq(posts.id, postId), eq(posts.userId, subjectId)));
    const set = { reason, createdAtMs: nowMs, isOpen: true };
    await commit(ctx, [
      ...(postId
        ? [guard(ctx, exists(theirPost), new Refusal("not_found", COMMUNITY.unknownPost))]
        : []),
      db
        .insert(reports)
        .values({ userId: actor.id, subjectId, postId, ...set })
        .onConflictDoUpdate({ target: [reports.userId, reports.subjectId, reports.postId], set }),
    ]);
  },
});

async function findOther(ctx: Context<Member>, handle: string): Promise<string> {
  const userId = await findUserId(ctx, handle);
  if (userId === ctx.actor.id) throw new Refusal("invalid", COMMUNITY.notYourself);
  return userId;
}
