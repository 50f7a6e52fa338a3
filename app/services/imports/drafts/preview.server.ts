import * as z from "zod";
import { DAY_MS } from "~/domain/durations";
import { type Item, isLookalike, ROW_STATUSES } from "~/domain/imports/plan/items";
import { readExport } from "~/domain/imports/read-export";
import type { Question, Reading } from "~/domain/imports/reading";
import { defineService } from "../../define.server";
import { WRITE_BOOKS } from "../../ledger/portfolios.server";
import { type Page, pageField, slicePage } from "../../paging";
import { type Outcome, outcomeOf } from "../apply.server";
import { selectKnown } from "../known.server";
import { type Prepared, prepareImport } from "../prepare.server";
import { requireReading } from "../read-options";
import { type Draft, openDraft, portfolioOfDraft, selectDraft } from "./store.server";

const ROW_FILTERS = ["all", ...ROW_STATUSES, "lookalike"] as const;
export type RowFilter = (typeof ROW_FILTERS)[number];

const LISTED_GAPS = 10;
const LISTED_WORDS = 10;

export interface Preview extends Outcome {
  portfolioName: string;
  account: string;
  filter: RowFilter;
  items: Page<Item>;
  balances: (NonNullable<Reading["balances"]> & { gapCount: number }) | null;
  /** The types of a mapped table that the member has yet to explain. */
  unknownWords: string[];
  /** The first line dated in the future, which a wrong date order or a slip can cause. */
  futureLine: number | null;
}

const input = z.object({
  draftId: z.string(),
  status: z.enum(ROW_FILTERS).catch("all"),
  page: pageField,
  step: z.literal("columns").optional().catch(undefined),
});

/** Made from the file at each look, so that it is always true of the books as they are. */
export const previewDraft = defineService({
  policy: WRITE_BOOKS,
  input,
  async run(ctx, view): Promise<{ draft: Draft; question?: Question; preview?: Preview }> {
    const [drafts, parts, ...known] = await ctx.db.batch([
      ...selectDraft(ctx, view.draftId),
      ...selectKnown(ctx, portfolioOfDraft(ctx, view.draftId)),
    ]);
    const { draft, bytes } = await openDraft(ctx, drafts, parts);
    const options = view.step ? { ...draft.options, mapping: undefined } : draft.options;
    const result = readExport(bytes, options);
    if (result.outcome === "question") return { draft, question: result };
    const reading = requireReading(result);
    const prepared = await prepareImport(ctx, { ...draft, reading }, known);
    return { draft, preview: toPreview(reading, prepared, view, ctx.nowMs) };
  },
});

function toPreview(
  reading: Reading,
  { portfolio, plan }: Prepared,
  { status: filter, page }: z.output<typeof input>,
  nowMs: number,
): Preview {
  const shown = plan.items.filter(
    (item) =>
      filter === "all" || item.status === filter || (filter === "lookalike" && isLookalike(item)),
  );
  const { balances, format, rejected, account } = reading;
  const unknown = rejected.filter(
    ({ reason }) => format === "mapped" && reason === "unknown-operation",
  );
  return {
    ...outcomeOf(reading, plan),
    portfolioName: portfolio.name,
    account,
    filter,
    items: slicePage(shown, page),
    balances: balances && {
      ...balances,
      gaps: balances.gaps.slice(0, LISTED_GAPS),
      gapCount: balances.gaps.length,
    },
    unknownWords: [...new Set(unknown.map(({ value }) => value))].slice(0, LISTED_WORDS),
    futureLine:
      plan.added.find(({ movement }) => movement.timeMs > nowMs + DAY_MS)?.lines[0] ?? null,
  };
}
