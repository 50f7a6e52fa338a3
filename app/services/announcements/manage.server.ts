import { and, desc, eq, exists, not, sql } from "drizzle-orm";
import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { ANNOUNCEMENTS } from "~/copy/support";
import { MAX_PUBLISHED } from "~/domain/support/announcements";
import { announcements } from "~db/schema/support";
import { audit } from "../audit/record.server";
import { commit, guard, type Write } from "../commit.server";
import type { Runtime } from "../context.server";
import { defineService } from "../define.server";
import { lineField, paragraphsField } from "../fields";
import { pageField, readPage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";
import { postId, postOnce } from "../post-once.server";
import { Refusal } from "../refusal";
import { mentions, searchField } from "../search.server";

const byId = z.object({ id: z.string(ANNOUNCEMENTS.unknown) });
const isPublished = eq(announcements.status, "published");

export const listAnnouncements = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ page: pageField, search: searchField }),
  async run({ db }, { page, search }) {
    const matching = db
      .select()
      .from(announcements)
      .where(mentions(search, announcements.title, announcements.body))
      .orderBy(desc(isPublished), desc(announcements.createdAtMs));
    return { ...(await readPage(matching, page)), search };
  },
});

export const draftAnnouncement = defineService({
  policy: ADMIN_ONLY,
  input: z.object({
    title: lineField(100).min(1, FIELDS.required),
    body: paragraphsField(600).min(1, FIELDS.required),
  }),
  run(ctx, text) {
    const row = { id: postId(ctx, text), ...text, createdAtMs: ctx.nowMs };
    return postOnce(ctx, announcements, eq(announcements.id, row.id), [
      ctx.db.insert(announcements).values({ ...row, status: "draft" }),
      audit(ctx, "announcement.created"),
    ]);
  },
});

export const publishAnnouncement = defineService({
  policy: ADMIN_ONLY,
  input: byId,
  run: (ctx, { id }) =>
    commit(ctx, [
      requireAnnouncement(ctx, id),
      ctx.db.update(announcements).set({ status: "published" }).where(eq(announcements.id, id)),
      guard(
        ctx,
        sql`${ctx.db.$count(announcements, isPublished)} <= ${MAX_PUBLISHED}`,
        new Refusal("conflict", ANNOUNCEMENTS.tooMany),
      ),
      audit(ctx, "announcement.published"),
    ]),
});

export const withdrawAnnouncement = defineService({
  policy: ADMIN_ONLY,
  input: byId,
  run: (ctx, { id }) =>
    commit(ctx, [
      requireAnnouncement(ctx, id),
      ctx.db.update(announcements).set({ status: "withdrawn" }).where(eq(announcements.id, id)),
      audit(ctx, "announcement.withdrawn"),
    ]),
});

export const deleteAnnouncement = defineService({
  policy: ADMIN_ONLY,
  input: byId,
  run(ctx, { id }) {
    const isThis = eq(announcements.id, id);
    const shown = ctx.db.select().from(announcements).where(and(isThis, isPublished));
    return commit(ctx, [
      requireAnnouncement(ctx, id),
      guard(ctx, not(exists(shown)), new Refusal("conflict", ANNOUNCEMENTS.isPublished)),
      ctx.db.delete(announcements).where(isThis),
      audit(ctx, "announcement.deleted"),
    ]);
  },
});

function requireAnnouncement(runtime: Runtime, id: string): Write {
  const found = runtime.db.select().from(announcements).where(eq(announcements.id, id));
  return guard(runtime, exists(found), new Refusal("not_found", ANNOUNCEMENTS.unknown));
}
