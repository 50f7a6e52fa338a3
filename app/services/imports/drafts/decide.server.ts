import * as z from "zod";
import { FIELDS } from "~/copy/errors";
import { importDrafts } from "~db/schema/imports";
import { commit } from "../../commit.server";
import { defineService } from "../../define.server";
import { WRITE_BOOKS } from "../../ledger/portfolios.server";
import { OWN_ACCOUNT } from "../../policy.server";
import { eraseDrafts } from "../erase.server";
import { draftGone, isOwnDraft } from "./store.server";

/** For the lookalike named by `key`, or else for all of them. */
export const decideLookalikes = defineService({
  policy: WRITE_BOOKS,
  input: z.object({
    draftId: z.string(),
    key: z.string().max(64).optional(),
    choice: z.enum(["skip", "import"], FIELDS.unknownChoice),
  }),
  async run(ctx, { draftId, key, choice }) {
    const isOwn = isOwnDraft(ctx, draftId);
    const [draft] = await ctx.db.select().from(importDrafts).where(isOwn);
    if (!draft) throw draftGone();
    const isImported = choice === "import";
    const importsLookalikes = key ? draft.decisions.importsLookalikes : isImported;
    const exceptions = key ? draft.decisions.exceptions.filter((other) => other !== key) : [];
    if (key && isImported !== importsLookalikes) exceptions.push(key);
    await ctx.db
      .update(importDrafts)
      .set({ decisions: { importsLookalikes, exceptions } })
      .where(isOwn);
  },
});

export const discardDraft = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ draftId: z.string() }),
  run: (ctx, { draftId }) => commit(ctx, eraseDrafts(ctx, isOwnDraft(ctx, draftId))),
});
