import { and, desc, eq, isNull, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { COMMUNITY } from "~/copy/community";
import type { ReportReason } from "~/domain/community/rules";
import type { Terms } from "~/domain/signals/follow";
import type { Outcome } from "~/domain/signals/signal";
import type { Query } from "~db/client";
import { communityProfiles, ideas, posts } from "~db/schema/community";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { PAGE_SIZE, pageField, toPage } from "../paging";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { postIdField } from "./fields";
import { isVisible } from "./visibility.server";

export interface Post {
  id: number;
  /** Empty when withdrawn or hidden: a hidden text never leaves the database. */
  body: string;
  hiddenFor: ReportReason | null;
  createdAtMs: number;
  pseudonym: string;
  handle: string;
  isOwn: boolean;
}

export interface Idea extends Post {
  symbol: string;
  isSimulated: boolean;
  terms: Terms;
  outcome: Outcome | null;
  replyCount: number;
}

const POST = {
  id: posts.id,
  body: sql<string>`iif(${posts.hiddenFor} is null, ${posts.body}, '')`,
  hiddenFor: posts.hiddenFor,
  createdAtMs: posts.createdAtMs,
  pseudonym: communityProfiles.pseudonym,
  handle: communityProfiles.handle,
};

function isOwn({ actor }: Context<Member>): SQL<boolean> {
  return eq(posts.userId, actor.id).mapWith(Boolean);
}

/** Newest first, with one row more than a page. */
export function selectIdeas(ctx: Context<Member>, where: SQL, page = 1): Query<Idea[]> {
  const { symbol, isSimulated, terms, outcome } = ideas;
  const replyCount = sql<number>`(select count(*) from posts reply where reply.parent_id = ${posts.id})`;
  return ctx.db
    .select({ ...POST, isOwn: isOwn(ctx), symbol, isSimulated, terms, outcome, replyCount })
    .from(ideas)
    .innerJoin(posts, eq(posts.id, ideas.postId))
    .innerJoin(communityProfiles, eq(communityProfiles.userId, ideas.userId))
    .where(and(where, isVisible(ctx)))
    .orderBy(desc(ideas.postId))
    .limit(PAGE_SIZE + 1)
    .offset((page - 1) * PAGE_SIZE);
}

export const listIdeas = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ page: pageField }),
  run: async (ctx, { page }) => toPage(await selectIdeas(ctx, isNull(posts.hiddenFor), page), page),
});

export const readIdea = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ ideaId: postIdField, page: pageField }),
  async run(ctx, { ideaId, page }) {
    const [[idea], replies] = await ctx.db.batch([
      selectIdeas(ctx, eq(ideas.postId, ideaId)),
      ctx.db
        .select({ ...POST, isOwn: isOwn(ctx) })
        .from(posts)
        .innerJoin(communityProfiles, eq(communityProfiles.userId, posts.userId))
        .where(and(eq(posts.parentId, ideaId), isVisible(ctx)))
        .orderBy(desc(posts.id))
        .limit(PAGE_SIZE + 1)
        .offset((page - 1) * PAGE_SIZE),
    ]);
    if (!idea) throw new Refusal("not_found", COMMUNITY.unknownPost);
    return { idea, replies: toPage(replies, page) };
  },
});
