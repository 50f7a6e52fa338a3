import { and, desc, eq } from "drizzle-orm";
import * as z from "zod";
import { describeSupportTerms } from "~/copy/support";
import { supportTickets } from "~db/schema/support";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { pageField, readPage } from "../paging";
import { hasFeature, OWN_ACCOUNT } from "../policy.server";
import { selectThread, unknownRequest } from "./thread.server";

const { id, userId, subject, status, isPriority, sinceMs } = supportTickets;
const SHOWN = { id, subject, status, isPriority, sinceMs };

/** What this member is promised, as sentences. */
export const readSupportTerms = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  run: async ({ settings, actor }) =>
    describeSupportTerms(settings.support, hasFeature(actor, "priority-support")),
});

export const listOwnTickets = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ page: pageField }),
  run: ({ db, actor }, { page }) =>
    readPage(
      db.select(SHOWN).from(supportTickets).where(eq(userId, actor.id)).orderBy(desc(sinceMs)),
      page,
    ),
});

export const readOwnTicket = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ ticketId: z.string() }),
  async run(ctx, { ticketId }) {
    const [[ticket], messages] = await ctx.db.batch([
      ctx.db
        .select(SHOWN)
        .from(supportTickets)
        .where(and(eq(id, ticketId), eq(userId, ctx.actor.id))),
      selectThread(ctx, ticketId),
    ]);
    if (!ticket) throw unknownRequest();
    return { ...ticket, messages };
  },
});
