import { and, eq, exists, type SQL } from "drizzle-orm";
import * as z from "zod";
import { AGENT } from "~/copy/agent/messages";
import { CONVERSATIONS } from "~/copy/conversations";
import { TITLE_MAX_LENGTH } from "~/domain/agent/conversation";
import { foldAccents } from "~/domain/fold-accents";
import { conversations, turns } from "~db/schema/agent";
import { commit, guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { lineField, noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";

export const oneConversation = z.object({ id: z.string(AGENT.unknownConversation) });

export function isOwnConversation({ actor }: Context<Member>, id: string): SQL | undefined {
  return and(eq(conversations.id, id), eq(conversations.userId, actor.id));
}

export const renameConversation = defineService({
  policy: OWN_ACCOUNT,
  input: oneConversation.extend({
    title: lineField(TITLE_MAX_LENGTH).min(1, CONVERSATIONS.titleRequired).prefault(""),
  }),
  run: (ctx, { id, title }) =>
    commit(ctx, [
      guardOwn(ctx, id),
      ctx.db
        .update(conversations)
        .set({ title, searchText: foldAccents(title) })
        .where(isOwnConversation(ctx, id)),
    ]),
});

export const deleteConversation = defineService({
  policy: OWN_ACCOUNT,
  input: oneConversation,
  run: (ctx, { id }) =>
    commit(ctx, [
      guardOwn(ctx, id),
      ctx.db.delete(turns).where(and(eq(turns.userId, ctx.actor.id), eq(turns.conversationId, id))),
      ctx.db.delete(conversations).where(isOwnConversation(ctx, id)),
    ]),
});

export const deleteAllConversations = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  run: (ctx) =>
    commit(ctx, [
      ctx.db.delete(turns).where(eq(turns.userId, ctx.actor.id)),
      ctx.db.delete(conversations).where(eq(conversations.userId, ctx.actor.id)),
    ]),
});

function guardOwn(ctx: Context<Member>, id: string): Write {
  const own = ctx.db.select().from(conversations).where(isOwnConversation(ctx, id));
  return guard(ctx, exists(own), new Refusal("not_found", AGENT.unknownConversation));
}
