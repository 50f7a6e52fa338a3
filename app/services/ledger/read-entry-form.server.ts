import { and, eq } from "drizzle-orm";
import * as z from "zod";
import { ENTRIES } from "~/copy/ledger/entries";
import { isNamedAccount } from "~/domain/books/snapshot";
import { ENTRY_KINDS } from "~/domain/ledger/entry";
import { toWallClock } from "~/domain/wall-clock";
import { ledgerEntries } from "~db/schema/ledger";
import { defineService } from "../define.server";
import { Refusal } from "../refusal";
import { booksQuery, selectBooks, toOpenBooks } from "./open-books.server";
import { pickPortfolio, WRITE_BOOKS } from "./portfolios.server";
import { isLiveEntry } from "./read-entries.server";
import { toEntry } from "./rows.server";

/** What the form of a new entry, or of the one named, starts with and suggests. */
export const readEntryForm = defineService({
  policy: WRITE_BOOKS,
  input: z.object({
    portfolio: booksQuery.shape.portfolio,
    entry: z.string().optional(),
    kind: z.enum(ENTRY_KINDS).optional().catch(undefined),
  }),
  async run(ctx, { entry: entryId, kind, ...query }) {
    const { db, actor, nowMs } = ctx;
    const { timeZone } = actor.preferences;
    const isNamed = and(eq(ledgerEntries.id, entryId ?? ""), isLiveEntry({ userId: actor.id }));
    const [[row], ...booksRows] = await db.batch([
      db.select().from(ledgerEntries).where(isNamed),
      ...selectBooks(ctx, query),
    ]);
    if (entryId && !row) throw new Refusal("not_found", ENTRIES.unknown);
    const { portfolios, portfolio, snapshot } = await toOpenBooks(ctx, query, booksRows);
    const accounts = snapshot.accounts.toSorted((a, b) => b.lastEntryMs - a.lastEntryMs);
    return {
      portfolio: pickPortfolio(portfolios, row?.portfolioId ?? portfolio.id),
      entry: row ? toEntry(row) : null,
      kind: kind ?? row?.kind ?? "buy",
      time: toWallClock(row?.timeMs ?? nowMs, timeZone),
      timeZone,
      accounts: accounts.map(({ name }) => name).filter(isNamedAccount),
      assets: snapshot.positions.map(({ asset }) => asset),
    };
  },
});

export type EntryForm = Awaited<ReturnType<typeof readEntryForm>>;
