import { and, desc, eq, gt, min, or, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { pseudonymKey, type ReportReason } from "~/domain/community/rules";
import { communityProfiles, posts, reports } from "~db/schema/community";
import type { Context } from "../../context.server";
import { defineService } from "../../define.server";
import { type Page, pageField, readPage } from "../../paging";
import { MODERATORS } from "../../policy.server";
import { searchField } from "../fields";

const VIEWS = ["reports", "posts", "suspended"] as const;
export type ModerationView = (typeof VIEWS)[number];

/** A post, or with a `postId` of 0 a profile. Moderators see pseudonyms, and no reporter. */
export interface Case {
  handle: string;
  pseudonym: string;
  postId: number;
  ideaId: number | null;
  text: string;
  atMs: number;
  hiddenFor: ReportReason | null;
  suspendedUntilMs: number | null;
  /** One for each open report. */
  reasons: ReportReason[];
}

export const listCases = defineService({
  policy: MODERATORS,
  input: z.object({ view: z.enum(VIEWS).catch("reports"), search: searchField, page: pageField }),
  async run(ctx, { view, search, page }) {
    return { ...(await readCases(ctx, view, search, page)), view, search };
  },
});

function readCases(
  { db, nowMs }: Context,
  view: ModerationView,
  search: string,
  page: number,
): Promise<Page<Case>> {
  const { handle, pseudonym, bio, userId, joinedAtMs, suspendedUntilMs: until } = communityProfiles;
  const columns = {
    handle,
    pseudonym,
    postId: sql<number>`coalesce(${posts.id}, 0)`,
    ideaId: sql<number | null>`coalesce(${posts.parentId}, ${posts.id})`,
    text: sql<string>`coalesce(${posts.body}, ${bio})`,
    atMs: sql<number>`coalesce(${posts.createdAtMs}, ${joinedAtMs})`,
    hiddenFor: posts.hiddenFor,
    suspendedUntilMs: sql<number | null>`iif(${until} > ${nowMs}, ${until}, null)`,
    reasons: asReasons(view === "reports" ? sql`json_group_array(${reports.reason})` : sql`'[]'`),
  };
  const matches = search
    ? or(eq(handle, pseudonymKey(search)), sql`instr(lower(${columns.text}), lower(${search}))`)
    : undefined;

  if (view === "posts") {
    const recent = db
      .select(columns)
      .from(posts)
      .innerJoin(communityProfiles, eq(userId, posts.userId));
    return readPage(recent.where(matches).orderBy(desc(posts.id)), page);
  }
  if (view === "suspended") {
    const profiles = db.select(columns).from(communityProfiles).leftJoin(posts, eq(posts.id, 0));
    return readPage(profiles.where(and(gt(until, nowMs), matches)).orderBy(handle), page);
  }
  const reported = db
    .select(columns)
    .from(reports)
    .innerJoin(communityProfiles, eq(userId, reports.subjectId))
    .leftJoin(posts, eq(posts.id, reports.postId))
    .where(and(eq(reports.isOpen, true), matches))
    .groupBy(reports.subjectId, reports.postId)
    .orderBy(min(reports.createdAtMs));
  return readPage(reported, page);
}

function asReasons(json: SQL): SQL<ReportReason[]> {
  return json.mapWith(JSON.parse);
}
