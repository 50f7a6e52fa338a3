import { changeGroup, type GroupChange, mergeLegs } from "~/domain/imports/plan/groups";
import { type Decisions, type ImportPlan, planImport } from "~/domain/imports/plan/plan-import";
import type { Reading } from "~/domain/imports/reading";
import type { Context, Member } from "../context.server";
import { type Portfolio, pickPortfolio } from "../ledger/portfolios.server";
import { slicesOf } from "../slices";
import { digest } from "./digest.server";
import { type KnownRows, selectKnown } from "./known.server";
import { readExisting } from "./read-existing.server";
import { readGroups, unpackGroups } from "./traces.server";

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
  known?: KnownRows,
): Promise<Prepared> {
  const [[books], owned, live, withSeconds, prices, firstSlice, [groups]] =
    known ?? (await ctx.db.batch(selectKnown(ctx, portfolioId)));
  const portfolio = pickPortfolio(owned, portfolioId);
  const precise = new Set(withSeconds.map(({ importId }) => importId));
  const files = live
    .filter((file) => file.portfolioId === portfolioId)
    .map((file) => ({ ...file, hasSeconds: precise.has(file.id) }));
  const sameLayout = files.filter(({ format }) => format === reading.format).map(({ id }) => id);
  const [existing, changes] = await Promise.all([
    readExisting(ctx, { portfolioId, files, firstSlice }, reading),
    changeGroups(ctx, sameLayout, sameLayout.length > 0 ? groups?.packed : "[]", reading),
  ]);
  const plan = planImport(reading, { ...existing, changes, prices }, decisions, digest);
  return { portfolio, revision: books?.revision ?? 0, plan };
}

/** Stored groups that were too many to come `packed` are read a slice at a time. */
async function changeGroups(
  ctx: Context<Member>,
  importIds: string[],
  packed: string | null | undefined,
  { groups }: Reading,
): Promise<GroupChange> {
  const all: GroupChange = { proposals: [], waiting: [], replaced: [] };
  const few = packed ? unpackGroups(packed, importIds) : null;
  for (const slice of slicesOf(groups)) {
    const keys = importIds.length > 0 ? slice.map(({ key }) => digest(key)) : [];
    const stored = few ?? (await readGroups(ctx, importIds, keys));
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
