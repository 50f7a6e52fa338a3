import { notExists, type SQL } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import { sha256 } from "~/platform/secrets.server";
import { commitUnless, guard, type Write } from "./commit.server";
import type { Context, Member } from "./context.server";
import { Refusal } from "./refusal";
import { countAttempt, isUnder } from "./throttle.server";

const REMEMBERED_MINUTES = 24 * 60;

/**
 * The id of a new row. It is the same for a double click, or for a retry after a lost answer, and
 * another when what was typed has changed in between.
 */
export function postId({ actor, submissionId }: Context<Member>, ...typed: unknown[]): string {
  if (!submissionId) return crypto.randomUUID();
  const hash = sha256(JSON.stringify([actor.id, submissionId, ...typed]));
  return hash.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, "$1-$2-$3-$4-$5");
}

/** Commits `writes`, unless `table` has their row already: then it returns false. */
export function postOnce(
  ctx: Context,
  table: SQLiteTable,
  isPosted: SQL | undefined,
  writes: Write[],
): Promise<boolean> {
  return commitIfNew(ctx, notExists(ctx.db.select().from(table).where(isPosted)), writes);
}

/** For a row that the database numbers: its `postId` is remembered apart. False for a repeat. */
export function postNumberedOnce(ctx: Context, id: string, writes: Write[]): Promise<boolean> {
  const mark = { key: ["post", id], windowMinutes: REMEMBERED_MINUTES };
  const marking = ctx.submissionId ? [countAttempt(ctx, mark)] : [];
  return commitIfNew(ctx, isUnder(ctx, mark, 1), [...marking, ...writes]);
}

function commitIfNew(ctx: Context, isNew: SQL, writes: Write[]): Promise<boolean> {
  const repeated = new Refusal("conflict", "Already posted");
  return commitUnless(ctx, repeated, [guard(ctx, isNew, repeated), ...writes]);
}
