import { sql } from "drizzle-orm";
import { logError } from "~/platform/log.server";
import { books } from "~db/schema/ledger";
import { commit, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { buildBooks } from "./build-books.server";

/** Belongs in every batch that changes a member's live entries or typed prices. */
export function touchBooks({ db, actor }: Context<Member>): Write {
  return db
    .insert(books)
    .values({ userId: actor.id, revision: 1 })
    .onConflictDoUpdate({ target: books.userId, set: { revision: sql`${books.revision} + 1` } });
}

/**
 * Call it after that batch. It never throws, because the write did succeed: if it fails or never
 * runs, the next reader does its work.
 */
export async function refreshBooks(ctx: Context<Member>): Promise<void> {
  try {
    await buildBooks(ctx);
  } catch (error) {
    logError("Refreshing the books failed", ctx.requestId, error);
  }
}

export async function commitToBooks(ctx: Context<Member>, writes: Write[]): Promise<void> {
  await commit(ctx, [...writes, touchBooks(ctx)]);
  await refreshBooks(ctx);
}
