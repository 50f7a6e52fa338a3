import { and, eq, sql } from "drizzle-orm";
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
    const { answer, confirmed } = turns;
    const [turn] = await db.select({ answer, confirmed }).from(turns).where(isOwn);
    const proposal = turn?.answer?.proposals[index];
    if (!proposal) throw new Refusal("not_found", AGENT.unknownProposal);
    if (turn.confirmed.includes(index)) throw new Refusal("conflict", AGENT.alreadyConfirmed);

    // Done before it is noted, and under one id: cut short in between, it can be confirmed again.
    await carryOut({ ...ctx, submissionId: `proposal ${turnId} ${index}` }, proposal);
    const isUnnoted = sql`not exists (select 1 from json_each(${confirmed}) where value = ${index})`;
    await db
      .update(turns)
      .set({ confirmed: sql`json_insert(${confirmed}, '$[#]', cast(${index} as integer))` })
      .where(and(isOwn, isUnnoted));
  },
});

function carryOut(ctx: Context, proposal: Proposal): Promise<unknown> {
  if (proposal.kind === "alert") {
    return createAlert(ctx, { ...proposal.rule, target: proposal.symbol, repeat: "once" });
  }
  return (proposal.kind === "watch" ? watchAsset : unwatchAsset)(ctx, { asset: proposal.asset });
}
