import { and, desc, eq, gte, lt, or, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { PARAMETERS } from "~/copy/api";
import { isNamedAccount } from "~/domain/books/snapshot";
import { DAY_MS } from "~/domain/durations";
import { parseIsoTime, toIsoDay } from "~/domain/iso-time";
import { ENTRY_KINDS } from "~/domain/ledger/entry";
import { fromWallClock } from "~/domain/wall-clock";
import { ledgerEntries } from "~db/schema/ledger";
import { defineService } from "../define.server";
import { seriesQuery } from "../markets/series-query";
import { PAGE_SIZE, pageField, toPage } from "../paging";
import { hasFeature } from "../policy.server";
import { booksQuery, chosenPortfolioId, selectBooks, toOpenBooks } from "./open-books.server";
import { pickPortfolio, READ_BOOKS, selectPortfolios } from "./portfolios.server";
import { isLiveEntry } from "./read-entries.server";
import { toEntry } from "./rows.server";

const textFilter = z.string().trim().optional().catch(undefined);
const dayFilter = z.iso.date().optional().catch(undefined);

const entryFilters = z.object({
  kind: z.enum(ENTRY_KINDS).optional().catch(undefined),
  account: textFilter,
  asset: textFilter,
  /** Days on the member's calendar, both included. */
  from: dayFilter,
  to: dayFilter,
});
export type EntryFilters = z.output<typeof entryFilters>;

/** Newest first, with the accounts and assets to filter by. */
export const browseEntries = defineService({
  policy: READ_BOOKS,
  input: entryFilters.extend({ portfolio: booksQuery.shape.portfolio, page: pageField }),
  async run(ctx, { portfolio: portfolioId, page, ...filters }) {
    const { db, actor } = ctx;
    const { timeZone } = actor.preferences;
    const query = { portfolio: portfolioId };
    const isShown = and(
      isLiveEntry({ userId: actor.id }),
      eq(ledgerEntries.portfolioId, chosenPortfolioId(ctx, query)),
      matches(filters, timeZone),
    );
    const [rows, ...booksRows] = await db.batch([
      db
        .select()
        .from(ledgerEntries)
        .where(isShown)
        .orderBy(desc(ledgerEntries.timeMs), sql`rowid desc`)
        .limit(PAGE_SIZE + 1)
        .offset((page - 1) * PAGE_SIZE),
      ...selectBooks(ctx, query),
    ]);
    const { portfolios, portfolio, snapshot } = await toOpenBooks(ctx, query, booksRows);
    return {
      ...toPage(rows.map(toEntry), page),
      portfolios,
      portfolio,
      filters,
      accounts: snapshot.accounts
        .filter(({ name }) => isNamedAccount(name))
        .map(({ name, lastEntryMs }) => ({ name, lastEntryMs })),
      assets: snapshot.positions.map(({ asset }) => asset),
      questionCount: snapshot.questionCount,
      canWrite: hasFeature(actor, "books"),
      timeZone,
    };
  },
});

/** Oldest first. A cursor holds the time and id of the next entry, so writes cannot shift it. */
export const listEntries = defineService({
  policy: READ_BOOKS,
  input: seriesQuery.pick({ from: true, to: true, limit: true }).extend({
    portfolio: booksQuery.shape.portfolio.unwrap(),
    cursor: z
      .string(PARAMETERS.cursor)
      .regex(/^\d{1,15}_.+$/, PARAMETERS.cursor)
      .optional()
      .describe("The nextCursor of the previous reply."),
  }),
  async run(ctx, { portfolio: portfolioId, from, to, limit, cursor }) {
    const { db, actor } = ctx;
    const { timeMs, id } = ledgerEntries;
    const [nextMs, nextId] = cursor?.split(/_(.+)/) ?? [];
    const isListed = and(
      isLiveEntry({ userId: actor.id, portfolioId }),
      isBetween(from, to),
      cursor ? sql`(${timeMs}, ${id}) >= (${Number(nextMs)}, ${nextId})` : undefined,
    );
    const [portfolios, rows] = await db.batch([
      selectPortfolios(ctx),
      db
        .select()
        .from(ledgerEntries)
        .where(isListed)
        .orderBy(timeMs, id)
        .limit(limit + 1),
    ]);
    pickPortfolio(portfolios, portfolioId);
    const next = rows[limit];
    const nextCursor = next ? `${next.timeMs}_${next.id}` : null;
    return { entries: rows.slice(0, limit).map(toEntry), nextCursor };
  },
});

function matches(filters: EntryFilters, timeZone: string): SQL | undefined {
  const { kind, account, asset, from, to } = filters;
  const { sentAsset, receivedAsset, feeAsset, cashAsset, toAccount } = ledgerEntries;
  const dayAfter = to && toIsoDay((parseIsoTime(to) ?? 0) + DAY_MS);
  const startOf = (day: string | undefined): number | undefined =>
    (day && fromWallClock(day, timeZone)) || undefined;
  const assetColumns = [sentAsset, receivedAsset, feeAsset, cashAsset];
  return and(
    kind && eq(ledgerEntries.kind, kind),
    account ? or(eq(ledgerEntries.account, account), eq(toAccount, account)) : undefined,
    asset ? or(...assetColumns.map((column) => eq(column, asset.toUpperCase()))) : undefined,
    isBetween(startOf(from), startOf(dayAfter)),
  );
}

function isBetween(fromMs: number | undefined, toMs: number | undefined): SQL | undefined {
  const { timeMs } = ledgerEntries;
  return and(
    fromMs === undefined ? undefined : gte(timeMs, fromMs),
    toMs === undefined ? undefined : lt(timeMs, toMs),
  );
}
