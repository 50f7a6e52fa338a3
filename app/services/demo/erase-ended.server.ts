import { lte } from "drizzle-orm";
import { users } from "~db/schema/accounts";
import { defineService } from "../define.server";
import { noInput } from "../fields";
import { eraseMember } from "../member-data/erase.server";

const ACCOUNTS_PER_RUN = 10;

export const eraseEndedDemos = defineService({
  policy: { role: "system" },
  input: noInput,
  async run(ctx): Promise<void> {
    if (!ctx.config.isSimulated) return;
    const ended = ctx.db.select().from(users).where(lte(users.demoEndsAtMs, ctx.nowMs));
    for (const user of await ended.limit(ACCOUNTS_PER_RUN)) await eraseMember(ctx, user, []);
  },
});
