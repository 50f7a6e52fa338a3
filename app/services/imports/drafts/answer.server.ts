import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { refusalMessage } from "~/copy/import-reasons";
import { type ColumnMapping, MAPPING_FIELDS, type MappingField } from "~/domain/imports/mapping";
import { SKIP_LOOKALIKES } from "~/domain/imports/plan/plan-import";
import { readExport } from "~/domain/imports/read-export";
import type { ReadOptions } from "~/domain/imports/reading";
import { ENTRY_KINDS } from "~/domain/ledger/entry";
import { importDrafts } from "~db/schema/imports";
import type { Context, Member } from "../../context.server";
import { defineService } from "../../define.server";
import { integerField, lineField } from "../../fields";
import { WRITE_BOOKS } from "../../ledger/portfolios.server";
import { Refusal } from "../../refusal";
import { accountField, dateOrderField, decimalMarkField, timeZoneField } from "../read-options";
import { isOwnDraft, loadDraft } from "./store.server";
import { summaryOf } from "./upload.server";

const draftId = z.string();

const columnField = integerField(0, 1000).optional();
const columnFields = Object.fromEntries(
  MAPPING_FIELDS.map((field) => [field, columnField]),
) as Record<MappingField, typeof columnField>;

/** Changes the options that are given, and keeps the others. */
export const answerQuestion = defineService({
  policy: WRITE_BOOKS,
  input: z.object({
    draftId,
    timeZone: timeZoneField,
    dateOrder: dateOrderField,
    decimalMark: decimalMarkField,
    account: accountField,
  }),
  run: (ctx, { draftId, ...given }) => {
    const answers = Object.entries(given).filter(([, value]) => value !== undefined);
    return changeOptions(ctx, draftId, (options) => ({
      ...options,
      ...Object.fromEntries(answers),
    }));
  },
});

export const mapColumns = defineService({
  policy: WRITE_BOOKS,
  input: z.object({
    draftId,
    ...columnFields,
    defaultCurrency: lineField(10).toUpperCase().optional(),
    defaultAccount: accountField,
  }),
  run: (ctx, { draftId, defaultCurrency: currency, defaultAccount: account, ...columns }) =>
    changeOptions(ctx, draftId, (options) => ({
      ...options,
      account,
      mapping: { ...options.mapping, columns, currency },
    })),
});

/** Says what one of a mapped table's own words for a type means. */
export const mapType = defineService({
  policy: WRITE_BOOKS,
  input: z.object({
    draftId,
    word: z.string().max(200),
    meaning: z.enum([...ENTRY_KINDS, "ignore"], FIELDS.unknownChoice),
  }),
  run: (ctx, { draftId, word, meaning }) =>
    changeOptions(ctx, draftId, (options) => {
      const types: ColumnMapping["types"] = { ...options.mapping?.types, [word]: meaning };
      return { ...options, mapping: options.mapping && { ...options.mapping, types } };
    }),
});

/** Options that make the file unreadable are refused, so a draft always has something to show. */
async function changeOptions(
  ctx: Context<Member>,
  id: string,
  change: (options: ReadOptions) => ReadOptions,
): Promise<void> {
  const { draft, bytes } = await loadDraft(ctx, id);
  const options = change(draft.options);
  const result = readExport(bytes, options);
  if (result.outcome === "refused") throw new Refusal("invalid", refusalMessage(result));
  await ctx.db
    .update(importDrafts)
    .set({ options, decisions: SKIP_LOOKALIKES, ...summaryOf(result) })
    .where(isOwnDraft(ctx, id));
}
