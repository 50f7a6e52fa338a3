import { index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Impact } from "~/domain/intel/impact";
import { TRADE_SIDES } from "~/domain/intel/large-trades";
import type { MentionDay } from "~/domain/intel/mentions";
import { NEWS_ORIGINS } from "~/domain/intel/news";
import type { Sentiment } from "~/domain/intel/sentiment";
import { type SourceFailure, TOPICS } from "~/domain/intel/sources";
import { DELIVERY_STATUSES, WEBHOOK_KINDS } from "~/domain/intel/webhooks";

/** What the tracker polls. A migration adds the first rows; the admin adds and removes feeds. */
export const intelSources = sqliteTable("intel_sources", {
  id: text().primaryKey(),
  topic: text({ enum: TOPICS }).notNull(),
  isSimulated: integer({ mode: "boolean" }).notNull().default(false),
  name: text().notNull(),
  /** Only a feed has one. */
  url: text().unique(),
  isEnabled: integer({ mode: "boolean" }).notNull().default(true),
  etag: text(),
  lastModified: text(),
  dueAtMs: integer().notNull().default(0),
  succeededAtMs: integer(),
  /** Of the latest reading, and how many in a row have failed. */
  failure: text({ mode: "json" }).$type<SourceFailure>(),
  failureCount: integer().notNull().default(0),
  /** The latest Full Scan that asked for it, and what that found: null until it has been read. */
  scannedAtMs: integer(),
  scanFound: integer(),
});

export const news = sqliteTable(
  "news",
  {
    /** Rises in the order of storing, and is never used twice. */
    id: integer().primaryKey({ autoIncrement: true }),
    key: text().notNull().unique(),
    origin: text({ enum: NEWS_ORIGINS }).notNull(),
    /** A copy: an item outlives its feed. */
    sourceName: text().notNull(),
    title: text().notNull(),
    summary: text().notNull(),
    link: text(),
    assets: text({ mode: "json" }).$type<string[]>().notNull(),
    sentiment: text({ mode: "json" }).$type<Sentiment>().notNull(),
    impact: text({ mode: "json" }).$type<Impact>().notNull(),
    publishedAtMs: integer().notNull(),
    storedAtMs: integer().notNull(),
  },
  (table) => [
    index("news_by_publication").on(table.publishedAtMs),
    index("news_by_storing").on(table.storedAtMs),
  ],
);

/** `news.assets` again, as an index. */
export const newsAssets = sqliteTable(
  "news_assets",
  {
    newsKey: text()
      .notNull()
      .references(() => news.key),
    asset: text().notNull(),
    publishedAtMs: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.newsKey, table.asset] }),
    index("news_assets_by_asset").on(table.asset, table.publishedAtMs),
  ],
);

export const socialMentions = sqliteTable("social_mentions", {
  asset: text().primaryKey(),
  /** The hashtag's page; null when simulated. */
  link: text(),
  days: text({ mode: "json" }).$type<MentionDay[]>().notNull(),
  lastPostAtMs: integer(),
  readAtMs: integer().notNull(),
});

export const largeTrades = sqliteTable(
  "large_trades",
  {
    atMs: integer().notNull(),
    asset: text().notNull(),
    side: text({ enum: TRADE_SIDES }).notNull(),
    priceUsd: real().notNull(),
    quantity: real().notNull(),
  },
  (table) => [primaryKey({ columns: [table.atMs, table.asset, table.side] })],
);

export const fearGreed = sqliteTable("fear_greed", {
  dayMs: integer().primaryKey(),
  value: integer().notNull(),
});

export const webhookSources = sqliteTable("webhook_sources", {
  id: text().primaryKey(),
  name: text().notNull(),
  kind: text({ enum: WEBHOOK_KINDS }).notNull(),
  /** The secret is derived from this and `APP_SECRET`. Null once revoked. */
  salt: text(),
  createdAtMs: integer().notNull(),
});

export const webhookDeliveries = sqliteTable(
  "webhook_deliveries",
  {
    id: text().primaryKey(),
    sourceId: text()
      .notNull()
      .references(() => webhookSources.id),
    /** The same in a sender's retry, which only adds to `repeats`. */
    fingerprint: text().notNull(),
    repeats: integer().notNull().default(0),
    body: text().notNull(),
    status: text({ enum: DELIVERY_STATUSES }).notNull(),
    receivedAtMs: integer().notNull(),
  },
  (table) => [
    index("webhook_deliveries_by_fingerprint").on(table.fingerprint, table.receivedAtMs),
    index("webhook_deliveries_by_source").on(table.sourceId, table.receivedAtMs),
    index("webhook_deliveries_by_status").on(table.status),
    index("webhook_deliveries_by_time").on(table.receivedAtMs),
  ],
);
