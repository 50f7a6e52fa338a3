import { eq, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Query } from "~db/client";
import { conversations } from "~db/schema/agent";
import { alerts } from "~db/schema/alerts";
import { preferences, watchlist } from "~db/schema/members";
import { commit } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";

type Progress = Record<"isHidden" | "watchlist" | "alert" | "question", boolean>;

/** Nothing records a step: each is read from what the member has. */
export function selectProgress({ db, actor }: Context<Member>): Query<Progress[]> {
  const hasRow = (owner: SQLiteColumn): SQL<boolean> =>
    sql`exists (select 1 from ${owner.table} where ${eq(owner, actor.id)})`.mapWith(Boolean);
  return db
    .select({
      isHidden: preferences.hidesFirstSteps,
      watchlist: hasRow(watchlist.userId),
      alert: hasRow(alerts.userId),
      question: hasRow(conversations.userId),
    })
    .from(preferences)
    .where(eq(preferences.userId, actor.id));
}

export const hideFirstSteps = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  run: (ctx) =>
    commit(ctx, [
      ctx.db
        .update(preferences)
        .set({ hidesFirstSteps: true })
        .where(eq(preferences.userId, ctx.actor.id)),
    ]),
});
