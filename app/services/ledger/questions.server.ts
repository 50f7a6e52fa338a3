import * as z from "zod";
import type { Entry } from "~/domain/ledger/entry";
import { movesCoins } from "~/domain/ledger/match-transfers";
import { compareEntries } from "~/domain/ledger/order";
import { settle } from "~/domain/ledger/settle";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { PAGE_SIZE, pageField, slicePage } from "../paging";
import { hasFeature } from "../policy.server";
import { booksQuery } from "./open-books.server";
import { type Portfolio, pickPortfolio, READ_BOOKS, selectPortfolios } from "./portfolios.server";
import { type EntryScope, readEntries, selectEntries } from "./read-entries.server";

export const SHELVES = ["open", "answered", "matched"] as const;
export type Shelf = (typeof SHELVES)[number];

/** A deposit or a withdrawal of coins. A matched withdrawal has the deposit that it became. */
export type Question = { entry: Entry; arrival?: Entry };

/** The open questions of one kind on one account, which one answer can settle together. */
export type QuestionGroup = { kind: "deposit" | "withdrawal"; account: string; count: number };

type Shelved = { portfolios: Portfolio[]; shelves: Record<Shelf, Question[]> };

/** Across all of the member's portfolios, oldest first. */
export async function shelveQuestions(ctx: Context<Member>): Promise<Shelved> {
  const { db, actor } = ctx;
  const scope: EntryScope = { userId: actor.id, kinds: ["deposit", "withdrawal"] };
  const [portfolios, slice] = await db.batch([selectPortfolios(ctx), selectEntries(db, scope)]);
  const moves = (await readEntries(db, scope, slice)).filter(movesCoins).sort(compareEntries);
  const { transfers, questions } = settle(moves);
  const paired = new Set<Entry>(transfers.flatMap((pair) => [pair.withdrawal, pair.deposit]));
  const shelves = {
    open: questions.map((entry) => ({ entry })),
    answered: moves.flatMap((entry) => (entry.answer && !paired.has(entry) ? [{ entry }] : [])),
    matched: transfers
      .map(({ withdrawal, deposit }) => ({ entry: withdrawal, arrival: deposit }))
      .sort((a, b) => compareEntries(a.entry, b.entry)),
  };
  return { portfolios, shelves };
}

export const browseQuestions = defineService({
  policy: READ_BOOKS,
  input: z.object({
    portfolio: booksQuery.shape.portfolio,
    view: z.enum(SHELVES).catch("open"),
    page: pageField,
  }),
  async run(ctx, { portfolio, view, page: asked }) {
    const { actor } = ctx;
    const { portfolios, shelves } = await shelveQuestions(ctx);
    const { open, answered, matched } = shelves;
    // Answering the last page empties it.
    const page = Math.max(Math.min(asked, Math.ceil(shelves[view].length / PAGE_SIZE)), 1);
    return {
      ...slicePage(shelves[view], page),
      portfolios,
      portfolio: pickPortfolio(portfolios, portfolio),
      view,
      counts: { open: open.length, answered: answered.length, matched: matched.length },
      groups: groupQuestions(open),
      canWrite: hasFeature(actor, "books"),
      timeZone: actor.preferences.timeZone,
    };
  },
});

function groupQuestions(open: Question[]): QuestionGroup[] {
  const groups = new Map<string, QuestionGroup>();
  for (const { entry } of open) {
    const { account } = entry;
    const kind = entry.sent ? "withdrawal" : "deposit";
    const count = (groups.get(kind + account)?.count ?? 0) + 1;
    groups.set(kind + account, { kind, account, count });
  }
  return [...groups.values()].filter(({ count }) => count > 1).sort((a, b) => b.count - a.count);
}
