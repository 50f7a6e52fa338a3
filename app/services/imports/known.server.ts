import { and, eq, type SQL, sql } from "drizzle-orm";
import { MINUTE_MS } from "~/domain/durations";
import type { Query } from "~db/client";
import { ledgerEntries, typedPrices } from "~db/schema/ledger";
import type { Context, Member } from "../context.server";
import { selectRevision } from "../ledger/build-books.server";
import { type Portfolio, selectPortfolios } from "../ledger/portfolios.server";
import { type EntrySlice, selectEntrySlice } from "./read-existing.server";
import { type LiveImport, selectLiveImports } from "./revision.server";
import { type PackedGroups, selectFewGroups } from "./traces.server";

export type KnownRows = [
  revisions: { revision: number }[],
  portfolios: Portfolio[],
  live: LiveImport[],
  withSeconds: { importId: string | null }[],
  prices: { asset: string; atMs: number }[],
  entries: EntrySlice[],
  groups: PackedGroups[],
];
type Queries<Rows> = { [Index in keyof Rows]: Query<Rows[Index]> };

/** What a file is compared with. None of it depends on the file, so one batch can bring both. */
export function selectKnown(ctx: Context<Member>, portfolioId: string | SQL): Queries<KnownRows> {
  const { db, actor } = ctx;
  const { userId, importId, timeMs } = ledgerEntries;
  const hasSeconds = and(
    eq(userId, actor.id),
    eq(ledgerEntries.portfolioId, portfolioId),
    sql`${timeMs} % ${MINUTE_MS} <> 0`,
  );
  return [
    selectRevision(ctx),
    selectPortfolios(ctx),
    selectLiveImports(ctx),
    db.selectDistinct({ importId }).from(ledgerEntries).where(hasSeconds),
    db
      .select({ asset: typedPrices.asset, atMs: typedPrices.atMs })
      .from(typedPrices)
      .where(eq(typedPrices.userId, actor.id)),
    selectEntrySlice(ctx, portfolioId),
    selectFewGroups(ctx, portfolioId),
  ];
}
