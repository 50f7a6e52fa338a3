import { and, eq, exists, ne } from "drizzle-orm";
import * as z from "zod";
import { SESSIONS } from "~/copy/account-control";
import { sessions } from "~db/schema/accounts";
import { audit } from "../audit/record.server";
import { commit, guard, type Write } from "../commit.server";
import type { Context, Member } from "../context.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { OWN_ACCOUNT } from "../policy.server";
import { Refusal } from "../refusal";

export const endOneSession = defineService({
  policy: OWN_ACCOUNT,
  input: z.object({ sessionId: z.string(SESSIONS.unknown) }),
  run(ctx, { sessionId }) {
    const { db, actor } = ctx;
    const isThis = and(eq(sessions.userId, actor.id), eq(sessions.idHash, sessionId));
    return commit(ctx, [
      guard(
        ctx,
        exists(db.select().from(sessions).where(isThis)),
        new Refusal("not_found", SESSIONS.unknown),
      ),
      db.delete(sessions).where(isThis),
      audit(ctx, "account.sessions-ended"),
    ]);
  },
});

export const endOtherSessions = defineService({
  policy: OWN_ACCOUNT,
  input: noInput,
  run: (ctx) => commit(ctx, [endOtherSessionsOf(ctx), audit(ctx, "account.sessions-ended")]),
});

export function endOtherSessionsOf({ db, actor }: Context<Member>): Write {
  return db
    .delete(sessions)
    .where(and(eq(sessions.userId, actor.id), ne(sessions.idHash, currentSessionId(actor))));
}

export function currentSessionId({ credential }: Member): string {
  return credential.kind === "session" ? credential.idHash : "";
}
