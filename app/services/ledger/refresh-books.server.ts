import { sql } from "drizzle-orm";
import { books } from "~db/schema/ledger";
import type { Write } from "../commit.server";
import type { Context, Member } from "../context.server";

/** Belongs in every batch that changes a member's live entries or typed prices. */
export function touchBooks({ db, actor }: Context<Member>): Write {
  return db
    .insert(books)
    .values({ userId: actor.id, revision: 1 })
    .onConflictDoUpdate({ target: books.userId, set: { revision: sql`${books.revision} + 1` } });
}

/** Call it after that batch. If it fails or never runs, the next reader does its work. */
export async function refreshBooks(_ctx: Context<Member>): Promise<void> {}
