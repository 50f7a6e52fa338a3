import { and, eq, exists, lte, notExists, or, type SQL, sql } from "drizzle-orm";
import { COMMUNITY } from "~/copy/community";
import { blocks, communityProfiles, ideas, posts } from "~db/schema/community";
import { guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { Refusal } from "../refusal";

export const TAKE_PART = { role: "member", plan: "analysis", scope: "none" } as const;

/** For a query that joins `communityProfiles`. A block works in both directions. */
export function isVisible({ db, actor }: Context<Member>): SQL | undefined {
  const { userId, isListed } = communityProfiles;
  const between = or(
    and(eq(blocks.userId, actor.id), eq(blocks.blockedId, userId)),
    and(eq(blocks.userId, userId), eq(blocks.blockedId, actor.id)),
  );
  return and(eq(isListed, true), notExists(db.select().from(blocks).where(between)));
}

export function isInGoodStanding({ nowMs }: Context): SQL {
  return lte(communityProfiles.suspendedUntilMs, nowMs);
}

export interface MemberRecord {
  open: number;
  closed: number;
  wins: number;
  /** The mean return after fees. */
  expectancy: number | null;
  isSimulated: boolean;
}

/** For a query on `communityProfiles`. Hidden and withdrawn ideas count too. */
export const recordOfProfile: SQL<MemberRecord> = sql`(
  select json_object(
    'open', count(*) - count(outcome),
    'closed', count(outcome),
    'wins', total(outcome ->> 'netReturn' > 0),
    'expectancy', avg(outcome ->> 'netReturn'),
    'isSimulated', json(iif(max(is_simulated), 'true', 'false'))
  ) from ${ideas} where ${ideas}.user_id = ${communityProfiles}.user_id
)`.mapWith(JSON.parse);

/** The guards of anything that a member publishes. A double click posts once. */
export function mayPublish(ctx: Context<Member>, body: string): Write[] {
  const { db, actor, nowMs } = ctx;
  const own = (condition: SQL): SQL =>
    exists(
      db
        .select()
        .from(communityProfiles)
        .where(and(eq(communityProfiles.userId, actor.id), condition)),
    );
  const isRepeat = and(
    eq(posts.userId, actor.id),
    eq(posts.body, body),
    sql`${posts.createdAtMs} > ${nowMs - 10_000}`,
  );
  return [
    guard(
      ctx,
      own(eq(communityProfiles.isListed, true)),
      new Refusal("forbidden", COMMUNITY.mustJoin),
    ),
    guard(ctx, own(isInGoodStanding(ctx)), new Refusal("forbidden", COMMUNITY.suspended)),
    guard(
      ctx,
      notExists(db.select().from(posts).where(isRepeat)),
      new Refusal("conflict", COMMUNITY.alreadyPosted),
    ),
  ];
}

export async function findUserId({ db }: Context, handle: string): Promise<string> {
  const { userId } = communityProfiles;
  const [found] = await db
    .select({ userId })
    .from(communityProfiles)
    .where(eq(communityProfiles.handle, handle));
  if (!found) throw new Refusal("not_found", COMMUNITY.unknownMember);
  return found.userId;
}
