import * as z from "zod";
import { ERRORS } from "~/copy/errors";
import { sha256 } from "~/platform/secrets.server";
import type { Statement } from "~db/client";
import { commit, type Write } from "./commit.server";
import type { Context, Member } from "./context.server";
import { Refusal } from "./refusal";

/** Drawn each time that a form is shown. */
export const formIdField = z.string(ERRORS.unreadableForm).max(64, ERRORS.unreadableForm);

/** The same for a double click, and another when the text was changed in between. */
export function postId({ actor }: Context<Member>, formId: string, ...typed: unknown[]): string {
  return sha256(JSON.stringify([actor.id, formId, ...typed])).slice(0, 24);
}

/**
 * Commits `writes`, given a marker for the one that inserts a row under a `postId`. If that row is
 * there already, nothing is written and nothing is wrong.
 */
export async function postOnce(
  ctx: Context,
  writes: (once: (insert: Statement) => Write) => Write[],
): Promise<void> {
  const repeated = new Refusal("conflict", "Already posted");
  try {
    await commit(
      ctx,
      writes((statement) => ({ statement, refusal: repeated })),
    );
  } catch (error) {
    if (error !== repeated) throw error;
  }
}
