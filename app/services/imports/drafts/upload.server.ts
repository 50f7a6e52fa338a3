import { eq, sql } from "drizzle-orm";
import * as z from "zod";
import { refusalMessage } from "~/copy/import-reasons";
import { IMPORTS } from "~/copy/imports/messages";
import { MAX_DRAFTS } from "~/domain/imports/plan/drafts";
import { SKIP_LOOKALIKES } from "~/domain/imports/plan/plan-import";
import { readExport } from "~/domain/imports/read-export";
import type { ReadResult } from "~/domain/imports/reading";
import { importDrafts } from "~db/schema/imports";
import { guard } from "../../commit.server";
import type { Context, Member } from "../../context.server";
import { defineService } from "../../define.server";
import { lineField } from "../../fields";
import { guardOwnPortfolio, WRITE_BOOKS } from "../../ledger/portfolios.server";
import { Refusal } from "../../refusal";
import { recordFailures } from "../failures.server";
import { type Draft, storeDraft } from "./store.server";

const MAX_NAME_LENGTH = 120;

/** Keeps each file that can be read, or will be after an answer. One refusal stops no other file. */
export const uploadFiles = defineService({
  policy: WRITE_BOOKS,
  input: z.object({
    portfolio: z.string(),
    files: z
      .array(z.instanceof(File), IMPORTS.noFile)
      .min(1, IMPORTS.noFile)
      .max(MAX_DRAFTS, IMPORTS.tooManyDrafts),
  }),
  async run(ctx, { portfolio, files }) {
    const draftIds: string[] = [];
    const refused: { fileName: string; cause: string }[] = [];
    for (const file of files) {
      const fileName = lineField(MAX_NAME_LENGTH).parse(file.name.slice(0, MAX_NAME_LENGTH));
      try {
        draftIds.push(await keep(ctx, { portfolioId: portfolio, fileName }, file));
      } catch (error) {
        if (!(error instanceof Refusal) || error.code === "not_found") throw error;
        refused.push({ fileName, cause: error.message });
      }
    }
    return { draftIds, refused };
  },
});

async function keep(
  ctx: Context<Member>,
  place: Pick<Draft, "portfolioId" | "fileName">,
  file: File,
): Promise<string> {
  const { db, actor, nowMs } = ctx;
  const result = readExport(new Uint8Array(await file.arrayBuffer()));
  await recordFailures(ctx, result);
  if (result.outcome === "refused") throw new Refusal("unprocessable", refusalMessage(result));

  const id = crypto.randomUUID();
  const unanswered = { options: {}, decisions: SKIP_LOOKALIKES, ...summaryOf(result) };
  const waiting = db.$count(importDrafts, eq(importDrafts.userId, actor.id));
  await storeDraft(
    ctx,
    { id, userId: actor.id, ...place, ...unanswered, createdAtMs: nowMs },
    file,
    [
      guardOwnPortfolio(ctx, place.portfolioId),
      guard(ctx, sql`${waiting} < ${MAX_DRAFTS}`, new Refusal("conflict", IMPORTS.tooManyDrafts)),
    ],
  );
  return id;
}

export function summaryOf(result: ReadResult): Pick<Draft, "format" | "rowCount"> {
  if (result.outcome !== "read") return { format: null, rowCount: null };
  return { format: result.format, rowCount: result.rowCount };
}
