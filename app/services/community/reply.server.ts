import { and, eq, isNull } from "drizzle-orm";
import * as z from "zod";
import { COMMUNITY, COMMUNITY_NOTICES } from "~/copy/community";
import { communityProfiles, posts } from "~db/schema/community";
import { defineService } from "../define.server";
import { notify } from "../notifications/notify.server";
import { OWN_ACCOUNT } from "../policy.server";
import { postId as idOfPost, postNumberedOnce } from "../post-once.server";
import { Refusal } from "../refusal";
import { throttle } from "../throttle.server";
import { bodyField, postIdField } from "./fields";
import { isVisible, mayPublish, TAKE_PART } from "./visibility.server";

export const replyToIdea = defineService({
  policy: TAKE_PART,
  input: z.object({ ideaId: postIdField, body: bodyField }),
  async run(ctx, { ideaId, body }): Promise<void> {
    const { db, actor, nowMs } = ctx;
    const [idea] = await db
      .select({ authorId: posts.userId })
      .from(posts)
      .innerJoin(communityProfiles, eq(communityProfiles.userId, posts.userId))
      .where(
        and(eq(posts.id, ideaId), isNull(posts.parentId), isNull(posts.hiddenFor), isVisible(ctx)),
      );
    if (!idea) throw new Refusal("not_found", COMMUNITY.unknownPost);
    await throttle(ctx, [{ key: ["reply", actor.id], max: 20, windowMinutes: 10 }]);
    await postNumberedOnce(ctx, idOfPost(ctx, ideaId, body), [
      ...mayPublish(ctx, body),
      db.insert(posts).values({ userId: actor.id, parentId: ideaId, body, createdAtMs: nowMs }),
      ...(idea.authorId === actor.id
        ? []
        : [notify(ctx, idea.authorId, COMMUNITY_NOTICES.reply(ideaId))]),
    ]);
  },
});

/** Erases the text. An idea keeps its levels and its result. */
export const withdrawText = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ postId: postIdField }),
  async run({ db, actor }, { postId }): Promise<void> {
    const isOwn = and(eq(posts.id, postId), eq(posts.userId, actor.id));
    const { rowsAffected } = await db.update(posts).set({ body: "" }).where(isOwn);
    if (rowsAffected === 0) throw new Refusal("not_found", COMMUNITY.unknownPost);
  },
});
