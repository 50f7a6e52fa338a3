import { and, eq, ne, notExists } from "drizzle-orm";
import * as z from "zod";
import { COMMUNITY, COMMUNITY_NOTICES } from "~/copy/community";
import { FIELDS } from "~/copy/errors";
import { SUSPENSION_DAYS } from "~/domain/community/rules";
import { DAY_MS } from "~/domain/durations";
import { userRoles } from "~db/schema/accounts";
import { communityProfiles, posts, reports } from "~db/schema/community";
import { audit } from "../../audit/record.server";
import { commit, guard, type Write } from "../../commit.server";
import type { Context } from "../../context.server";
import { defineService } from "../../define.server";
import { notify } from "../../notifications/notify.server";
import { MODERATORS } from "../../policy.server";
import { Refusal } from "../../refusal";
import { handleField, postIdField, reasonField } from "../fields";
import { findUserId } from "../visibility.server";

/** Without a reason, shows the post again. Its author is told why it is hidden. */
export const hidePost = defineService({
  policy: MODERATORS,
  input: z.object({ postId: postIdField, reason: reasonField.optional() }),
  async run(ctx, { postId, reason }): Promise<void> {
    const [post] = await ctx.db.select().from(posts).where(eq(posts.id, postId));
    if (!post) throw new Refusal("not_found", COMMUNITY.unknownPost);
    const subjectId = post.userId;
    const notice = reason && COMMUNITY_NOTICES.hidden(post.parentId ?? postId, reason);
    await commit(ctx, [
      ctx.db
        .update(posts)
        .set({ hiddenFor: reason ?? null })
        .where(eq(posts.id, postId)),
      closeReports(ctx, subjectId, postId),
      ...(notice ? [notify(ctx, subjectId, notice)] : []),
      audit(ctx, reason ? "post.hidden" : "post.restored", { subjectId, detail: String(postId) }),
    ]);
  },
});

export const dismissReports = defineService({
  policy: MODERATORS,
  input: z.object({ handle: handleField, postId: postIdField }),
  async run(ctx, { handle, postId }): Promise<void> {
    const subjectId = await findUserId(ctx, handle);
    await commit(ctx, [
      closeReports(ctx, subjectId, postId),
      audit(ctx, "report.dismissed", { subjectId }),
    ]);
  },
});

/** From the community alone: the account and its tools keep working. */
export const suspendMember = defineService({
  policy: MODERATORS,
  input: z.object({
    handle: handleField,
    reason: reasonField,
    days: z
      .number(FIELDS.unknownChoice)
      .refine((days) => SUSPENSION_DAYS.some((one) => one === days), FIELDS.unknownChoice),
  }),
  async run(ctx, { handle, reason, days }): Promise<void> {
    const subjectId = await findUserId(ctx, handle);
    const isStaffRole = and(eq(userRoles.userId, subjectId), ne(userRoles.role, "user"));
    await commit(ctx, [
      guard(
        ctx,
        notExists(ctx.db.select().from(userRoles).where(isStaffRole)),
        new Refusal("forbidden", COMMUNITY.notStaff),
      ),
      suspendUntil(ctx, subjectId, ctx.nowMs + days * DAY_MS),
      closeReports(ctx, subjectId, 0),
      notify(ctx, subjectId, COMMUNITY_NOTICES.suspended(days, reason)),
      audit(ctx, "community.suspended", { subjectId }),
    ]);
  },
});

export const liftSuspension = defineService({
  policy: MODERATORS,
  input: z.object({ handle: handleField }),
  async run(ctx, { handle }): Promise<void> {
    const subjectId = await findUserId(ctx, handle);
    await commit(ctx, [
      suspendUntil(ctx, subjectId, 0),
      audit(ctx, "community.readmitted", { subjectId }),
    ]);
  },
});

function suspendUntil({ db }: Context, userId: string, suspendedUntilMs: number): Write {
  return db
    .update(communityProfiles)
    .set({ suspendedUntilMs })
    .where(eq(communityProfiles.userId, userId));
}

function closeReports({ db }: Context, subjectId: string, postId: number): Write {
  const isAboutIt = and(eq(reports.subjectId, subjectId), eq(reports.postId, postId));
  return db.update(reports).set({ isOpen: false }).where(isAboutIt);
}
