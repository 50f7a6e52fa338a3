import { and, eq, sql } from "drizzle-orm";
import * as z from "zod";
import { COMMUNITY } from "~/copy/community";
import { pseudonymKey } from "~/domain/community/rules";
import { communityProfiles } from "~db/schema/community";
import { defineService } from "../define.server";
import { pageField, readPage, toPage } from "../paging";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { handleField, searchField } from "./fields";
import { selectIdeas } from "./read-ideas.server";
import { isInGoodStanding, isVisible, recordOfProfile } from "./visibility.server";

const { pseudonym, handle, bio, joinedAtMs, userId } = communityProfiles;
const PROFILE = { pseudonym, handle, bio, joinedAtMs, record: recordOfProfile };

/** By pseudonym, never by results: a ranking would reward luck and risk. */
export const listMembers = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ search: searchField, page: pageField }),
  async run(ctx, { search, page }) {
    const start = pseudonymKey(search);
    const startsWith = sql`${handle} >= ${start} and ${handle} < ${`${start}~`}`;
    const listed = ctx.db
      .select(PROFILE)
      .from(communityProfiles)
      .where(and(startsWith, isVisible(ctx), isInGoodStanding(ctx)))
      .orderBy(handle);
    return { ...(await readPage(listed, page)), search };
  },
});

export const readMember = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ handle: handleField, page: pageField }),
  async run(ctx, { page, ...wanted }) {
    const isThem = eq(handle, wanted.handle);
    const [[member], ideas] = await ctx.db.batch([
      ctx.db
        .select({
          ...PROFILE,
          bio: sql<string>`iif(${isInGoodStanding(ctx)}, ${bio}, '')`,
          isOwn: eq(userId, ctx.actor.id).mapWith(Boolean),
        })
        .from(communityProfiles)
        .where(and(isThem, isVisible(ctx))),
      selectIdeas(ctx, isThem, page),
    ]);
    if (!member) throw new Refusal("not_found", COMMUNITY.unknownMember);
    return { member, ideas: toPage(ideas, page) };
  },
});
