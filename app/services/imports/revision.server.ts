import { and, eq, sql } from "drizzle-orm";
import { IMPORTS } from "~/copy/imports/messages";
import type { Query } from "~db/client";
import { imports } from "~db/schema/ledger";
import { guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { selectRevision } from "../ledger/build-books.server";
import { Refusal } from "../refusal";

export type LiveImport = typeof imports.$inferSelect;

/** Of several writers that read the same books, one wins each round. */
const MAX_ATTEMPTS = 10;

class BooksChanged extends Refusal {}

/** Oldest first. */
export function selectLiveImports({ db, actor }: Context<Member>): Query<LiveImport[]> {
  return db
    .select()
    .from(imports)
    .where(and(eq(imports.userId, actor.id), eq(imports.status, "live")))
    .orderBy(sql`rowid`);
}

export function guardRevision(ctx: Context<Member>, revision: number): Write {
  const isAsRead = sql`coalesce(${selectRevision(ctx)}, 0) = ${revision}`;
  return guard(ctx, isAsRead, new BooksChanged("conflict", IMPORTS.booksKeepChanging));
}

/** Runs `attempt` again for as long as its `guardRevision` fails. */
export async function untilBooksHold<T>(attempt: () => Promise<T>): Promise<T> {
  for (let attempts = 1; ; attempts++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof BooksChanged) || attempts === MAX_ATTEMPTS) throw error;
    }
  }
}
