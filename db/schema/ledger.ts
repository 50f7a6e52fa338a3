import { isNotNull, sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { CURRENCIES } from "~/domain/accounts/preferences";
import type { Snapshot } from "~/domain/books/snapshot";
import type { RowCounts } from "~/domain/imports/plan/items";
import { FORMAT_IDS } from "~/domain/imports/reading";
import { type Answer, ENTRY_KINDS } from "~/domain/ledger/entry";
import { users } from "./accounts";
import { bytes } from "./markets";
import { userPortfolios } from "./portfolios";

/** Its entries are written in several batches while it is staged, and count once it is live. */
export const imports = sqliteTable(
  "imports",
  {
    id: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    portfolioId: text()
      .notNull()
      .references(() => userPortfolios.id),
    status: text({ enum: ["staged", "live"] }).notNull(),
    fileName: text().notNull().default(""),
    format: text({ enum: FORMAT_IDS }).notNull().default("vigie"),
    /** The zone assumed for the file's times; null if they all state theirs. */
    timeZone: text(),
    /** As they were counted when it was imported. */
    rows: text({ mode: "json" }).$type<RowCounts>(),
    createdAtMs: integer().notNull().default(0),
  },
  (table) => [
    index("imports_by_user").on(table.userId, table.portfolioId),
    // Partial, or SQLite would find a member's live imports by walking everyone's.
    index("imports_staged").on(table.createdAtMs).where(sql`status = 'staged'`),
  ],
);

export const ledgerEntries = sqliteTable(
  "ledger_entries",
  {
    id: text().primaryKey(),
    userId: text()
      .notNull()
      .references(() => users.id),
    portfolioId: text()
      .notNull()
      .references(() => userPortfolios.id),
    importId: text().references(() => imports.id),
    /** Of the row as its file gave it. An edit or an answer leaves it as it is. */
    fingerprint: text(),
    timeMs: integer().notNull(),
    kind: text({ enum: ENTRY_KINDS }).notNull(),
    account: text().notNull(),
    toAccount: text(),
    sentAsset: text(),
    sentQuantity: text(),
    receivedAsset: text(),
    receivedQuantity: text(),
    feeAsset: text(),
    feeQuantity: text(),
    cashAsset: text(),
    /** Negative when it was paid. */
    cashQuantity: text(),
    worthAsset: text(),
    worthQuantity: text(),
    note: text(),
    answer: text({ mode: "json" }).$type<Answer>(),
  },
  (table) => [
    index("ledger_entries_by_user").on(table.userId, table.portfolioId, table.timeMs),
    index("ledger_entries_by_import").on(table.importId).where(isNotNull(table.importId)),
  ],
);

export const typedPrices = sqliteTable(
  "typed_prices",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    asset: text().notNull(),
    atMs: integer().notNull(),
    currency: text({ enum: CURRENCIES }).notNull(),
    price: text().notNull(),
    /** Set on a price that came with a file, and goes when that import is undone. */
    importId: text(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.asset, table.atMs] })],
);

/** One row a member, because a transfer carries its cost from one portfolio to another. */
export const books = sqliteTable("books", {
  userId: text()
    .primaryKey()
    .references(() => users.id),
  /** Rises in the batch of every write to the member's entries or typed prices. */
  revision: integer().notNull(),
});

/** Computed from the entries, and computed again whenever it is missing or behind. */
export const portfolioBooks = sqliteTable(
  "portfolio_books",
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    portfolioId: text().notNull(),
    currency: text({ enum: CURRENCIES }).notNull(),
    /** The one of `books` that it was computed from. */
    revision: integer().notNull(),
    /** The assets of all the member's entries, and the times of the first and the last. */
    assets: text({ mode: "json" }).$type<string[]>().notNull(),
    fromMs: integer().notNull(),
    toMs: integer().notNull(),
    /** A digest of their prices between those times, as they then were. */
    priceStamp: text().notNull(),
    snapshot: text({ mode: "json" }).$type<Snapshot>().notNull(),
    /** Packed daily positions and flows. */
    days: bytes().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.portfolioId, table.currency] })],
);
