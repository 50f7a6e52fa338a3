import { sql } from "drizzle-orm";
import { changeGroup, type GroupChange, mergeLegs } from "~/domain/imports/plan/groups";
import { type Decisions, type ImportPlan, planImport } from "~/domain/imports/plan/plan-import";
import type { Reading } from "~/domain/imports/reading";
import { ledgerEntries } from "~db/schema/ledger";
import type { Context, Member } from "../context.server";
import { selectRevision } from "../ledger/build-books.server";
import { type Portfolio, pickPortfolio, selectPortfolios } from "../ledger/portfolios.server";
import { isLiveEntry } from "../ledger/read-entries.server";
import { digest } from "./digest.server";
import { readNearby } from "./read-nearby.server";
import { selectLiveImports } from "./revision.server";
import { slicesOf } from "./slices";
import { readGroups } from "./traces.server";

export interface ImportRequest {
  portfolioId: string;
  fileName: string;
  reading: Reading;
  decisions: Decisions;
}

export interface Prepared {
  portfolio: Portfolio;
  /** Of the books that the plan was made against. */
  revision: number;
  plan: ImportPlan;
}

/** Says what a file would do to a portfolio, and writes nothing. */
export async function prepareImport(
  ctx: Context<Member>,
  { portfolioId, reading, decisions }: ImportRequest,
): Promise<Prepared> {
  const { db, actor } = ctx;
  const [[books], owned, live, [known]] = await db.batch([
    selectRevision(ctx),
    selectPortfolios(ctx),
    selectLiveImports(ctx),
    db
      .select({ list: sql<string | null>`group_concat(${ledgerEntries.fingerprint})` })
      .from(ledgerEntries)
      .where(isLiveEntry({ userId: actor.id, portfolioId })),
  ]);
  const portfolio = pickPortfolio(owned, portfolioId);
  const earlier = live.filter((file) => file.portfolioId === portfolioId);
  const sameLayout = earlier.filter(({ format }) => format === reading.format).map(({ id }) => id);
  const [nearby, changes] = await Promise.all([
    readNearby(ctx, portfolioId, earlier, reading),
    changeGroups(ctx, sameLayout, reading),
  ]);
  const fingerprints = new Set(known?.list?.split(","));
  const plan = planImport(reading, { fingerprints, nearby, changes }, decisions, digest);
  return { portfolio, revision: books?.revision ?? 0, plan };
}

/** A slice at a time, so that the stored legs are never all in memory. */
async function changeGroups(
  ctx: Context<Member>,
  importIds: string[],
  { groups }: Reading,
): Promise<GroupChange> {
  const all: GroupChange = { proposals: [], waiting: [], replaced: [] };
  for (const slice of slicesOf(groups)) {
    const keys = importIds.length > 0 ? slice.map(({ key }) => digest(key)) : [];
    const stored = await readGroups(ctx, importIds, keys);
    slice.forEach((group, index) => {
      const files = stored.get(keys[index] ?? "") ?? [];
      const change = changeGroup(group, mergeLegs(files.map(({ legs }) => legs)), digest);
      all.proposals.push(...change.proposals);
      all.waiting.push(...change.waiting);
      all.replaced.push(...change.replaced);
    });
  }
  return all;
}
