import { and, eq, exists, inArray, isNotNull, or, sql } from "drizzle-orm";
import * as z from "zod";
import { LETTER_NAMES, OUTBOX } from "~/copy/outbox";
import { users } from "~db/schema/accounts";
import { outbox } from "~db/schema/outbox";
import { audit } from "../audit/record.server";
import { commit, guard } from "../commit.server";
import { defineService } from "../define.server";
import { pageField, readPage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";
import { matchesSearch } from "../search";
import { mentions, searchField } from "../search.server";

const kind = sql<string>`${outbox.letter} ->> 'kind'`;
const canRetry = and(inArray(outbox.status, ["pending", "failed"]), isNotNull(outbox.lastError));

/** The outbox holds no text, and none is composed here: a mail can carry a sign-in link. */
export const listOutbox = defineService({
  policy: ADMIN_ONLY,
  input: z.object({
    page: pageField,
    search: searchField,
    show: z.enum([...outbox.status.enumValues, "all"]).catch("all"),
  }),
  async run({ db }, { page, search, show }) {
    const { id, status, attempts, lastError, dueAtMs, createdAtMs } = outbox;
    const isFound = or(mentions(search, users.email, lastError), inArray(kind, kindsNamed(search)));
    const matching = db
      .select({
        ...{ id, kind, status, attempts, lastError, dueAtMs, createdAtMs },
        email: users.email,
        canRetry: sql`${canRetry}`.mapWith(Boolean),
      })
      .from(outbox)
      .leftJoin(users, eq(users.id, sql`${outbox.letter} ->> 'userId'`))
      .where(and(show === "all" ? undefined : eq(status, show), search ? isFound : undefined))
      .orderBy(sql`${outbox}.rowid desc`);
    return { ...(await readPage(matching, page)), search, show };
  },
});

/** The mail keeps its id, which is its idempotency key. */
export const retryMail = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ id: z.string(OUTBOX.notRetriable) }),
  run(ctx, { id }) {
    const { db, nowMs } = ctx;
    const isThis = and(eq(outbox.id, id), canRetry);
    const refusal = new Refusal("conflict", OUTBOX.notRetriable);
    return commit(ctx, [
      guard(ctx, exists(db.select().from(outbox).where(isThis)), refusal),
      {
        statement: db
          .update(outbox)
          .set({ status: "pending", dueAtMs: nowMs, lastError: null })
          .where(isThis),
        job: { kind: "send-mail", id },
      },
      audit(ctx, "mail.retried"),
    ]);
  },
});

function kindsNamed(search: string): string[] {
  return Object.entries(LETTER_NAMES)
    .filter(([, name]) => matchesSearch(name, search))
    .map(([key]) => key);
}
