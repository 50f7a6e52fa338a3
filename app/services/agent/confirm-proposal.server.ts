import { and, eq, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { AGENT } from "~/copy/agent/messages";
import type { Proposal } from "~/domain/agent/answer";
import { turns } from "~db/schema/agent";
import { createAlert } from "../alerts/create.server";
import type { Context } from "../context.server";
import { defineService } from "../define.server";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { unwatchAsset, watchAsset } from "../watchlist/change.server";

const position = z.number(AGENT.unknownProposal).int(AGENT.unknownProposal);

/** The form only points at the stored proposal, so what is done is what was shown. */
export const confirmProposal = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ turnId: position, proposal: position }),
  async run(ctx, { turnId, proposal: index }) {
    const { db, actor } = ctx;
    const isOwn = and(eq(turns.id, turnId), eq(turns.userId, actor.id));
    const [turn] = await db.select({ answer: turns.answer }).from(turns).where(isOwn);
    const proposal = turn?.answer?.proposals[index];
    if (!proposal) throw new Refusal("not_found", AGENT.unknownProposal);

    const confirmed = (where: SQL): SQL => sql`from json_each(${turns.confirmed}) where ${where}`;
    const { rowsAffected } = await db
      .update(turns)
      .set({ confirmed: sql`json_insert(${turns.confirmed}, '$[#]', cast(${index} as integer))` })
      .where(and(isOwn, sql`not exists (select 1 ${confirmed(sql`value = ${index}`)})`));
    if (rowsAffected === 0) throw new Refusal("conflict", AGENT.alreadyConfirmed);
    try {
      await carryOut(ctx, proposal);
    } catch (error) {
      // After any other failure the write may have happened, and must not happen twice.
      if (!(error instanceof Refusal)) throw error;
      const others = sql`(select json_group_array(value) ${confirmed(sql`value <> ${index}`)})`;
      await db.update(turns).set({ confirmed: others }).where(isOwn);
      throw error;
    }
  },
});

function carryOut(ctx: Context, proposal: Proposal): Promise<unknown> {
  if (proposal.kind === "alert") {
    return createAlert(ctx, { ...proposal.rule, target: proposal.symbol, repeat: "once" });
  }
  return (proposal.kind === "watch" ? watchAsset : unwatchAsset)(ctx, { asset: proposal.asset });
}
