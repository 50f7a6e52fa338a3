import { and, eq, exists, isNotNull, sql } from "drizzle-orm";
import * as z from "zod";
import { IMPORTS } from "~/copy/imports/messages";
import { readExport } from "~/domain/imports/read-export";
import type { Reading } from "~/domain/imports/reading";
import { importDrafts } from "~db/schema/imports";
import { guard } from "../../commit.server";
import type { Context, Member } from "../../context.server";
import { defineService } from "../../define.server";
import { noInput } from "../../fields";
import { pickPortfolio, selectPortfolios, WRITE_BOOKS } from "../../ledger/portfolios.server";
import { refreshBooks } from "../../ledger/refresh-books.server";
import { OWN_ACCOUNT } from "../../policy.server";
import { Refusal } from "../../refusal";
import { applyImport, type Outcome } from "../apply.server";
import { eraseDrafts } from "../erase.server";
import { requireReading } from "../read-options";
import { draftGone, isOwnDraft, loadDraft } from "./store.server";

class NeedsALook extends Refusal {}

/** `lookalikes` is how many the member was shown: a new one is theirs to decide too. */
export const confirmDraft = defineService({
  policy: WRITE_BOOKS,
  input: z.object({ draftId: z.string(), lookalikes: z.number().int() }),
  async run(ctx, { draftId, lookalikes }) {
    const imported = await importDraft(ctx, draftId, (outcome) => outcome.lookalikes <= lookalikes);
    await refreshBooks(ctx);
    return imported;
  },
});

/** Imports a portfolio's waiting files in turn, and leaves those that call for a look. */
export const confirmAllDrafts = defineService({
  policy: WRITE_BOOKS,
  input: z.object({ portfolio: z.string() }),
  async run(ctx, { portfolio }) {
    const { userId, portfolioId } = importDrafts;
    const [owned, drafts] = await ctx.db.batch([
      selectPortfolios(ctx),
      ctx.db
        .select()
        .from(importDrafts)
        .where(and(eq(userId, ctx.actor.id), eq(portfolioId, portfolio)))
        .orderBy(sql`rowid`),
    ]);
    pickPortfolio(owned, portfolio);
    let imported = 0;
    for (const { id } of drafts.filter(({ format }) => format !== null)) {
      try {
        await importDraft(ctx, id, isFlawless);
        imported += 1;
      } catch (error) {
        if (!(error instanceof NeedsALook)) throw error;
      }
    }
    await refreshBooks(ctx);
    return { imported, left: drafts.length - imported };
  },
});

export const readProgress = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  async run({ db, actor }) {
    const { id, userId, fileName, progress } = importDrafts;
    return db
      .select({ id, fileName, progress })
      .from(importDrafts)
      .where(and(eq(userId, actor.id), isNotNull(progress)));
  },
});

function isFlawless({ rows, lookalikes }: Outcome, { balances }: Reading): boolean {
  return rows.rejected === 0 && lookalikes === 0 && !balances?.gaps.length;
}

async function importDraft(
  ctx: Context<Member>,
  id: string,
  isApproved: (outcome: Outcome, reading: Reading) => boolean,
): Promise<Outcome & { portfolioId: string }> {
  const { db } = ctx;
  const { draft, bytes } = await loadDraft(ctx, id);
  const reading = requireReading(readExport(bytes, draft.options));
  const isOwn = isOwnDraft(ctx, id);
  const outcome = await applyImport(
    ctx,
    { ...draft, reading },
    {
      approve(planned) {
        if (!isApproved(planned, reading)) throw new NeedsALook("conflict", IMPORTS.newLookalikes);
      },
      onProgress: (progress) => db.update(importDrafts).set({ progress }).where(isOwn),
      onLive: [
        guard(ctx, exists(db.select().from(importDrafts).where(isOwn)), draftGone()),
        ...eraseDrafts(ctx, isOwn),
      ],
    },
  );
  return { ...outcome, portfolioId: draft.portfolioId };
}
