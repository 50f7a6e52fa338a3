import { eq } from "drizzle-orm";
import * as z from "zod";
import { MODEL } from "~/copy/agent-model/messages";
import type { Query } from "~db/client";
import { holdingsConsents } from "~db/schema/agent-model";
import { audit } from "../audit/record.server";
import { commit } from "../commit.server";
import type { Context, Member, Runtime } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";

/** Null without a model. */
export function modelHost({ config }: Runtime): string | null {
  return config.ai ? new URL(config.ai.baseUrl).host : null;
}

export function selectConsent({
  db,
  actor,
}: Context<Member>): Query<(typeof holdingsConsents.$inferSelect)[]> {
  return db.select().from(holdingsConsents).where(eq(holdingsConsents.userId, actor.id));
}

export const shareHoldings = defineService({
  policy: OWN_ACCOUNT,
  /** The host that the member was shown. */
  input: z.object({ host: z.string(MODEL.hostChanged) }),
  run(ctx, { host }) {
    if (host !== modelHost(ctx)) throw new Refusal("conflict", MODEL.hostChanged);
    const set = { host, agreedAtMs: ctx.nowMs };
    return commit(ctx, [
      ctx.db
        .insert(holdingsConsents)
        .values({ userId: ctx.actor.id, ...set })
        .onConflictDoUpdate({ target: holdingsConsents.userId, set }),
      audit(ctx, "agent.holdings-shared"),
    ]);
  },
});

export const keepHoldings = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  run: (ctx) =>
    commit(ctx, [
      ctx.db.delete(holdingsConsents).where(eq(holdingsConsents.userId, ctx.actor.id)),
      audit(ctx, "agent.holdings-kept"),
    ]),
});
