import { and, eq, exists, lte, type SQL } from "drizzle-orm";
import * as z from "zod";
import { ENTRIES } from "~/copy/ledger/entries";
import { PORTFOLIOS } from "~/copy/ledger/portfolios";
import type { Entry } from "~/domain/ledger/entry";
import { MAX_ENTRIES } from "~/domain/ledger/limits";
import { toWallClock } from "~/domain/wall-clock";
import { ledgerEntries } from "~db/schema/ledger";
import { guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { postId, postOnce } from "../post-once.server";
import { Refusal } from "../refusal";
import { entryInput, toMovement } from "./entry-input";
import { guardOwnPortfolio, WRITE_BOOKS } from "./portfolios.server";
import { isLiveEntry } from "./read-entries.server";
import { commitToBooks, refreshBooks, touchBooks } from "./refresh-books.server";
import { insertEntries, toColumns, toEntry } from "./rows.server";

const portfolio = z.string(PORTFOLIOS.unknown).describe("The id of a portfolio.");
const entryKey = z.object({ portfolio, entry: z.string(ENTRIES.unknown).describe("Its id.") });
type EntryKey = z.output<typeof entryKey>;

export const createEntry = defineService({
  policy: WRITE_BOOKS,
  input: entryInput.extend({ portfolio }),
  async run(ctx, { portfolio: portfolioId, ...input }): Promise<Entry> {
    const id = postId(ctx, portfolioId, input);
    const entry = { ...toMovement(ctx, input), id, portfolioId, importId: null };
    const writes = [...recordEntry(ctx, entry), touchBooks(ctx)];
    await postOnce(ctx, ledgerEntries, eq(ledgerEntries.id, id), writes);
    await refreshBooks(ctx);
    return entry;
  },
});

/** The writes of a new typed entry, for `commitToBooks`. */
export function recordEntry(ctx: Context<Member>, entry: Entry): Write[] {
  const { db, actor } = ctx;
  const { portfolioId } = entry;
  return [
    guardOwnPortfolio(ctx, portfolioId),
    insertEntries(db, { userId: actor.id, portfolioId, importId: null }, [entry]),
    guardEntryLimit(ctx),
  ];
}

/** Comes after the entries that it counts. */
export function guardEntryLimit(ctx: Context<Member>): Write {
  const owned = ctx.db.$count(ledgerEntries, eq(ledgerEntries.userId, ctx.actor.id));
  return guard(ctx, lte(owned, MAX_ENTRIES), new Refusal("conflict", ENTRIES.full(MAX_ENTRIES)));
}

/** An imported entry keeps its fingerprint, so its row is still a duplicate the next time. */
export const updateEntry = defineService({
  policy: WRITE_BOOKS,
  input: entryInput.extend(entryKey.shape),
  async run(ctx, input) {
    const { db, actor } = ctx;
    const isEntry = isOwnEntry(ctx, input);
    const movement = toMovement(ctx, input);
    const [row] = await db.select().from(ledgerEntries).where(isEntry);
    if (!row) throw new Refusal("not_found", ENTRIES.unknown);

    // The form shows neither milliseconds nor which of autumn's two hours it was.
    const onClock = (timeMs: number): string => toWallClock(timeMs, actor.preferences.timeZone);
    const timeMs = onClock(movement.timeMs) === onClock(row.timeMs) ? row.timeMs : movement.timeMs;
    const answer = movement.kind === row.kind ? toEntry(row).answer : undefined;
    const changes = { ...toColumns({ ...movement, timeMs }), answer: answer ?? null };
    await commitToBooks(ctx, [
      guardOwnEntry(ctx, input),
      db.update(ledgerEntries).set(changes).where(isEntry),
    ]);
  },
});

export const deleteEntry = defineService({
  policy: WRITE_BOOKS,
  input: entryKey,
  async run(ctx, key) {
    const removal = ctx.db.delete(ledgerEntries).where(isOwnEntry(ctx, key));
    await commitToBooks(ctx, [guardOwnEntry(ctx, key), removal]);
    return { id: key.entry };
  },
});

function isOwnEntry({ actor }: Context<Member>, key: EntryKey): SQL | undefined {
  const scope = { userId: actor.id, portfolioId: key.portfolio };
  return and(eq(ledgerEntries.id, key.entry), isLiveEntry(scope));
}

function guardOwnEntry(ctx: Context<Member>, key: EntryKey): Write {
  const found = ctx.db.select().from(ledgerEntries).where(isOwnEntry(ctx, key));
  return guard(ctx, exists(found), new Refusal("not_found", ENTRIES.unknown));
}
