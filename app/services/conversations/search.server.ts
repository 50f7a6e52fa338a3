import { and, desc, eq, isNotNull, or, type SQL, sql } from "drizzle-orm";
import { alias, type SQLiteColumn } from "drizzle-orm/sqlite-core";
import * as z from "zod";
import { foldAccents } from "~/domain/fold-accents";
import { conversations, turns } from "~db/schema/agent";
import { defineService } from "../define.server";
import { pageField, readPage } from "../paging";
import { OWN_ACCOUNT } from "../policy.server";

const MAX_WORDS = 12;

/** Finds the conversations whose title, or one of whose turns, has every word. */
export const searchConversations = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ search: z.string().trim().catch(""), page: pageField }),
  async run({ db, actor }, { search, page }) {
    const words = foldAccents(search).split(/\s+/).filter(Boolean).slice(0, MAX_WORDS);
    const hasWords = (text: SQLiteColumn): SQL | undefined =>
      and(...words.map((word) => sql`instr(${text}, ${word}) > 0`));
    const isItsTurn = and(eq(turns.userId, actor.id), eq(turns.conversationId, conversations.id));
    const found = alias(turns, "found");
    const latestMatch = sql`(select max(${turns.id}) from ${turns} where ${and(isItsTurn, hasWords(turns.searchText))})`;
    const isMatch =
      words.length > 0 ? or(hasWords(conversations.searchText), isNotNull(found.id)) : undefined;

    const { id, title, updatedAtMs } = conversations;
    const listed = db
      .select({
        id,
        title,
        updatedAtMs,
        turnCount: db.$count(turns, isItsTurn),
        /** The latest turn that matches, and how many came after it. */
        turnId: found.id,
        question: found.question,
        laterTurns: db.$count(turns, and(isItsTurn, sql`${turns.id} > ${found.id}`)),
      })
      .from(conversations)
      .leftJoin(found, eq(found.id, latestMatch))
      .where(and(eq(conversations.userId, actor.id), isMatch))
      .orderBy(desc(updatedAtMs));
    return { search, ...(await readPage(listed, page)) };
  },
});

export type FoundConversation = Awaited<ReturnType<typeof searchConversations>>["items"][number];
