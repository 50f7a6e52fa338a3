import { and, desc, eq, exists, gt, isNotNull, isNull, sql } from "drizzle-orm";
import * as z from "zod";
import { SUBSCRIBERS } from "~/copy/campaigns";
import type { Query } from "~db/client";
import { newsletterSubscribers as subscribers } from "~db/schema/audience";
import { audit } from "../audit/record.server";
import { commit, guard } from "../commit.server";
import type { Context } from "../context.server";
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

type Exported = Omit<typeof subscribers.$inferSelect, "id">;

export const exportSubscribers = defineService({
  policy: ADMIN_ONLY,
  input: noInput,
  async run(ctx) {
    const recorded = audit(ctx, "subscribers.exported");
    let [, rows] = await ctx.db.batch([recorded, exportedAfter(ctx, "")]);
    const all = [...rows];
    while (rows.length === EXPORT_ROWS) {
      rows = await exportedAfter(ctx, rows.at(-1)?.email ?? "");
      all.push(...rows);
    }
    return all;
  },
});

function exportedAfter({ db }: Context, lastEmail: string): Query<Exported[]> {
  const { email, source, subscribedAtMs, stopCause } = subscribers;
  return db
    .select({ email, source, subscribedAtMs, stopCause })
    .from(subscribers)
    .where(gt(email, lastEmail))
    .orderBy(email)
    .limit(EXPORT_ROWS);
}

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
