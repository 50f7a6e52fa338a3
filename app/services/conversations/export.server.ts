import { and, eq, gt } from "drizzle-orm";
import { AGENT } from "~/copy/agent/messages";
import { transcribeTurn } from "~/copy/conversations";
import type { Query } from "~db/client";
import { conversations, turns } from "~db/schema/agent";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";
import { isOwnConversation, oneConversation } from "./change.server";

const TURNS_AT_ONCE = 50;

/** A text with every figure's evidence. A page of turns is read only when the last one has left. */
export const exportConversation = defineService({
  policy: OWN_ACCOUNT,
  input: oneConversation,
  async run(ctx, { id }): Promise<ReadableStream<Uint8Array>> {
    const { db, actor, config } = ctx;
    const [[conversation], firstPage] = await db.batch([
      db.select().from(conversations).where(isOwnConversation(ctx, id)),
      selectTurnsAfter(ctx, id, 0),
    ]);
    if (!conversation) throw new Refusal("not_found", AGENT.unknownConversation);

    const reader = { timeZone: actor.preferences.timeZone, appUrl: config.appUrl };
    const encoder = new TextEncoder();
    let page = firstPage;
    return new ReadableStream({
      start: (stream) =>
        stream.enqueue(encoder.encode(`${conversation.title}\n${AGENT.disclaimer}\n`)),
      async pull(stream) {
        stream.enqueue(encoder.encode(page.map((turn) => transcribeTurn(turn, reader)).join("")));
        const last = page[TURNS_AT_ONCE - 1];
        if (last) page = await selectTurnsAfter(ctx, id, last.id);
        else stream.close();
      },
    });
  },
});

function selectTurnsAfter(
  { db, actor }: Context<Member>,
  conversationId: string,
  turnId: number,
): Query<(typeof turns.$inferSelect)[]> {
  return db
    .select()
    .from(turns)
    .where(
      and(
        eq(turns.userId, actor.id),
        eq(turns.conversationId, conversationId),
        gt(turns.id, turnId),
      ),
    )
    .orderBy(turns.id)
    .limit(TURNS_AT_ONCE);
}
