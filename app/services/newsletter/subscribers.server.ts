import { and, desc, eq, exists, gt, isNotNull, isNull, sql } from "drizzle-orm";
import * as z from "zod";
import { SUBSCRIBERS } from "~/copy/campaigns";
import { newsletterSubscribers as subscribers } from "~db/schema/audience";
import { audit } from "../audit/record.server";
import { commit, guard } from "../commit.server";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { pageField, readPage } from "../paging";
import { ADMIN_ONLY } from "../policy.server";
import { Refusal } from "../refusal";
import { mentions, searchField } from "../search.server";

/** Keeps each answer well under the database's 10 MB. */
const EXPORT_ROWS = 10_000;

const FILTERS = {
  all: undefined,
  active: isNull(subscribers.stopCause),
  stopped: isNotNull(subscribers.stopCause),
};

export const listSubscribers = defineService({
  policy: ADMIN_ONLY,
  input: z.object({
    page: pageField,
    search: searchField,
    show: z.enum(["all", "active", "stopped"]).catch("all"),
  }),
  async run({ db }, { page, search, show }) {
    const matching = db
      .select()
      .from(subscribers)
      .where(and(FILTERS[show], mentions(search, subscribers.email)))
      .orderBy(desc(sql`rowid`));
    return { ...(await readPage(matching, page)), search, show };
  },
});

export const exportSubscribers = defineService({
  policy: ADMIN_ONLY,
  input: noInput,
  async run(ctx) {
    await commit(ctx, [audit(ctx, "subscribers.exported")]);
    const { email, source, subscribedAtMs, stopCause } = subscribers;
    const all: Omit<typeof subscribers.$inferSelect, "id">[] = [];
    for (;;) {
      const rows = await ctx.db
        .select({ email, source, subscribedAtMs, stopCause })
        .from(subscribers)
        .where(gt(email, all.at(-1)?.email ?? ""))
        .orderBy(email)
        .limit(EXPORT_ROWS);
      all.push(...rows);
      if (rows.length < EXPORT_ROWS) return all;
    }
  },
});

export const removeSubscriber = defineService({
  policy: ADMIN_ONLY,
  input: z.object({ id: z.string(SUBSCRIBERS.unknown) }),
  run(ctx, { id }) {
    const isThis = eq(subscribers.id, id);
    const unknown = new Refusal("not_found", SUBSCRIBERS.unknown);
    return commit(ctx, [
      guard(ctx, exists(ctx.db.select().from(subscribers).where(isThis)), unknown),
      ctx.db.delete(subscribers).where(isThis),
      audit(ctx, "subscriber.removed"),
    ]);
  },
});
